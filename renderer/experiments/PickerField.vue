<!-- Looks like a select, and opens a searchable list. -->
<script setup lang="ts" generic="Value">
import Search from '@vicons/tabler/es/Search'
import { ref, useId } from 'vue'
import type { PickerItem } from './picker'
import PickerDialog from './PickerDialog.vue'

defineProps<{
  label: string
  /** What the closed field shows. */
  text: string
  dialogTitle: string
  items: PickerItem<Value>[]
  current?: Value
}>()
const emit = defineEmits<{ pick: [value: Value] }>()

const id = useId()
const isOpen = ref(false)
</script>

<template>
  <div class="field">
    <label :for="id" class="field-label">{{ label }}</label>
    <button
      :id="id"
      type="button"
      class="plain-button opener"
      aria-haspopup="dialog"
      :aria-describedby="`${id}-text`"
      @click="isOpen = true"
      @keydown.down.prevent="isOpen = true"
    >
      <span :id="`${id}-text`" class="clipped">{{ text }}</span>
      <Search class="icon muted push-right" aria-hidden="true" />
    </button>
    <PickerDialog
      v-if="isOpen"
      :title="dialogTitle"
      :items="items"
      :current="current"
      @pick="emit('pick', $event)"
      @close="isOpen = false"
    />
  </div>
</template>

<style scoped>
.opener {
  display: flex;
  align-items: center;
  gap: 4px;
  width: 100%;
  height: 28px;
  padding: 0 6px 0 8px;
  border: 1px solid color-mix(in srgb, var(--border), var(--border-strong));
  border-radius: 5px;
  background: var(--field);
}
.icon {
  width: 14px;
}
</style>
