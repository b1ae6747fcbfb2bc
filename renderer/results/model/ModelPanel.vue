<script setup lang="ts">
import { computed } from 'vue'
import type { ExperimentResults } from '#core/experiment/results/types'
import ChoiceField from '../../components/ChoiceField.vue'
import { useModelTab } from './model-store'
import PermutationImportance from './PermutationImportance.vue'
import TrainModel from './TrainModel.vue'

const { results } = defineProps<{ results: ExperimentResults }>()
const tab = useModelTab()

const datasets = computed(() => results.datasets.map(({ name }) => name))
/** Imported methods come last, and cannot be fitted. */
const methods = computed(() =>
  results.preset.methods.flatMap((method) => ('imported' in method ? [] : method.name)),
)
const placeOf = (names: string[], name = ''): number => Math.max(0, names.indexOf(name))
const cell = computed(() => ({
  id: results.entry.id,
  dataset: placeOf(datasets.value, tab.dataset),
  method: placeOf(methods.value, tab.method),
}))
const names = computed(() => ({
  dataset: datasets.value[cell.value.dataset],
  method: methods.value[cell.value.method],
}))
const choicesOf = (all: string[]): { value: string; label: string }[] =>
  all.map((name) => ({ value: name, label: name }))
</script>

<template>
  <div class="model">
    <ChoiceField
      label="Method"
      :choices="choicesOf(methods)"
      :model-value="names.method"
      @update:model-value="tab.method = $event"
    />
    <ChoiceField
      label="Data set"
      :choices="choicesOf(datasets)"
      :model-value="names.dataset"
      @update:model-value="tab.dataset = $event"
    />
    <TrainModel :cell="cell" :rows="results.datasets[cell.dataset].summary.rows" />
    <PermutationImportance :cell="cell" :names="names" :results="results" />
  </div>
</template>

<style scoped>
.model {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  align-content: start;
  align-items: start;
  gap: 12px;
  padding: 12px 16px;
  overflow-y: auto;
}
.model > .panel {
  display: grid;
  gap: 10px;
}
</style>
