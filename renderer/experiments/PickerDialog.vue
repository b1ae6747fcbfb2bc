<!-- A searchable list in groups. The arrow keys only move; Enter or a click chooses. -->
<script setup lang="ts" generic="Value">
import { NButton } from 'naive-ui'
import { computed, onMounted, shallowRef, useId, watch } from 'vue'
import ModalDialog from '../components/ModalDialog.vue'
import { bestMatch, matching, type PickerItem } from './picker'

const props = defineProps<{ title: string; items: PickerItem<Value>[]; current?: Value }>()
const emit = defineEmits<{ pick: [value: Value]; close: [] }>()

const id = useId()
const query = shallowRef('')
const found = computed(() => matching(props.items, query.value))
const groups = computed(() => Map.groupBy(found.value, ({ group }) => group))
const active = shallowRef<PickerItem<Value> | undefined>(
  found.value.find(({ value }) => value === props.current) ?? found.value.at(0),
)
watch(query, () => (active.value = bestMatch(found.value, query.value)))

const idOf = (item?: PickerItem<Value>): string | undefined =>
  item && `${id}-${props.items.indexOf(item)}`

function reveal(block: ScrollLogicalPosition): void {
  document.getElementById(idOf(active.value) ?? '')?.scrollIntoView({ block })
}
onMounted(() => reveal('center'))
watch(active, () => reveal('nearest'), { flush: 'post' })

function move(step: number): void {
  if (!active.value) return
  active.value = found.value.at((found.value.indexOf(active.value) + step) % found.value.length)
}

function pick(item?: PickerItem<Value>): void {
  if (!item) return
  emit('close')
  if (item.value !== props.current) emit('pick', item.value)
}
</script>

<template>
  <ModalDialog class="picker-dialog" :title="title" @submit="pick(active)" @cancel="emit('close')">
    <div class="field">
      <input
        v-model="query"
        type="text"
        role="combobox"
        aria-label="Search"
        placeholder="Search"
        :aria-expanded="found.length > 0"
        :aria-controls="id"
        :aria-activedescendant="idOf(active)"
        @keydown.down.prevent="move(1)"
        @keydown.up.prevent="move(-1)"
      />
    </div>
    <div v-show="found.length > 0" :id="id" class="list" role="listbox" :aria-label="title">
      <div
        v-for="[group, own] in groups"
        :key="group"
        role="group"
        :aria-label="group || undefined"
      >
        <p class="field-label group" aria-hidden="true">{{ group }}</p>
        <div
          v-for="item in own"
          :id="idOf(item)"
          :key="idOf(item)"
          role="option"
          :aria-selected="item === active"
          @click="pick(item)"
        >
          <strong>{{ item.label }}</strong>
          <p class="muted small" :title="item.summary">
            {{ item.summary }}
          </p>
        </div>
      </div>
    </div>
    <p v-if="found.length === 0" class="list muted" role="status">Nothing matches these words.</p>
    <template #actions>
      <NButton @click="emit('close')">Cancel</NButton>
      <NButton type="primary" attr-type="submit" :disabled="!active">Choose</NButton>
    </template>
  </ModalDialog>
</template>

<style scoped>
dialog.picker-dialog {
  width: 780px;
}
.list {
  height: min(100vh - 230px, 520px);
  overflow-y: auto;
}
.group {
  padding: 8px 10px 0;
  font-weight: 600;
}
[role='option'] {
  display: grid;
  grid-template-columns: 190px minmax(0, 1fr);
  align-items: baseline;
  gap: 10px;
  padding: 5px 10px;
  border-radius: var(--radius);
  scroll-margin-top: 28px;
  cursor: pointer;
}
[role='option']:hover {
  background: var(--surface-muted);
}
[role='option'][aria-selected='true'] {
  background: var(--accent-soft);
  box-shadow: inset 2px 0 var(--accent);
}
[role='option'] p {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
</style>
