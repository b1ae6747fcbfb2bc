<!-- Holds the explanations, in the slot, that need not be in view. -->
<script setup lang="ts">
import InfoCircle from '@vicons/tabler/es/InfoCircle'
import PopoverButton from './PopoverButton.vue'

defineProps<{ about: string }>()
</script>

<template>
  <span class="info">
    <PopoverButton
      :label="`About ${about}`"
      :aria-label="`About ${about}`"
      quaternary
      circle
      size="tiny"
    >
      <template #button><InfoCircle class="icon muted" aria-hidden="true" /></template>
      <div class="text" tabindex="0"><slot /></div>
    </PopoverButton>
  </span>
</template>

<style scoped>
.info {
  display: inline-flex;
  flex: none;
  vertical-align: middle;
}
.text {
  display: grid;
  gap: 8px;
  width: 400px;
  overflow-wrap: anywhere;
}
</style>
