<script setup lang="ts">
import { useThreshold } from './threshold-store'

defineProps<{ scoredClass: string }>()
const store = useThreshold()

/** What is no threshold is put back, so that the field never differs from what is shown. */
function type({ target }: Event): void {
  const field = target as HTMLInputElement
  if (field.valueAsNumber >= 0 && field.valueAsNumber <= 1) store.threshold = field.valueAsNumber
  field.value = String(store.threshold)
  store.settle()
}
</script>

<template>
  <div class="threshold">
    <span class="clipped" :title="scoredClass">Predict “{{ scoredClass }}” above</span>
    <input
      v-model.number="store.threshold"
      type="range"
      min="0"
      max="1"
      step="0.001"
      aria-label="Threshold"
      @change="store.settle"
    />
    <div class="field">
      <input
        type="number"
        min="0"
        max="1"
        step="any"
        aria-label="Exact threshold"
        :value="store.threshold"
        @change="type"
      />
    </div>
    <label class="check-label"
      ><input v-model="store.isEverywhere" type="checkbox" /> Use in the other tabs</label
    >
  </div>
</template>

<style scoped>
.threshold {
  display: flex;
  align-items: center;
  gap: 12px;
  white-space: nowrap;
}
.clipped {
  max-width: 240px;
}
[type='range'] {
  flex: 1;
  min-width: 120px;
}
.field {
  width: 88px;
}
</style>
