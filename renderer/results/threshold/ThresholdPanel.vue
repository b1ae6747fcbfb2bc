<script setup lang="ts">
import { computed } from 'vue'
import { hasTwoClasses, NEEDS_TWO_CLASSES, ONLY_LABELS } from '#core/experiment/lens/lens'
import { cellOf, isDone, methodLabel } from '#core/experiment/results/lookup'
import type { ExperimentResults } from '#core/experiment/results/types'
import { ThresholdReport } from '#core/report/threshold-report'
import { call } from '../../bridge'
import { useQuery } from '../../fetching'
import ChoiceField from '../../components/ChoiceField.vue'
import EmptyState from '../../components/EmptyState.vue'
import { useResults } from '../results-store'
import AveragingChoice from '../table/AveragingChoice.vue'
import ThresholdSlider from './ThresholdSlider.vue'
import ThresholdView from './ThresholdView.vue'
import { useThreshold } from './threshold-store'

/** As they were run, since the tab sets them beside the explored threshold. */
const { results } = defineProps<{ results: ExperimentResults }>()
const store = useThreshold()
const shared = useResults()

const datasets = computed(() => results.datasets.map(({ name }, value) => ({ value, label: name })))
const methods = computed(() =>
  results.preset.methods.map((_, value) => ({ value, label: methodLabel(results, value) })),
)
const firstOfTwo = results.datasets.findIndex(({ summary }) => hasTwoClasses(summary))
const dataset = computed({
  get: () => store.dataset ?? Math.max(firstOfTwo, 0),
  set: (chosen) => (store.dataset = chosen),
})
const method = computed({
  // An imported method may have been removed.
  get: () => (store.method < methods.value.length ? store.method : 0),
  set: (chosen) => (store.method = chosen),
})
const summary = computed(() => results.datasets[dataset.value].summary)
const cell = computed(() => cellOf(results, dataset.value, method.value))

const whyNot = computed(() => {
  if (!hasTwoClasses(summary.value)) return NEEDS_TWO_CLASSES
  if (isDone(cell.value)) return null
  return `This method ${cell.value.status === 'failed' ? 'failed' : 'has not finished'} on this data set.`
})
const answer = useQuery(
  () =>
    whyNot.value ? null : { id: results.entry.id, dataset: dataset.value, method: method.value },
  (question) => call('exploration.scores', question),
  () => results,
)
const obstacle = computed(() => {
  if (!answer.value) return whyNot.value
  if (!answer.value.ok) return answer.value.problem.message
  return answer.value.value ? null : `Only labels were imported. ${ONLY_LABELS}`
})
const report = computed(() => {
  const scores = answer.value?.ok && answer.value.value
  const swaps = shared.lens.swapPositive === true
  return scores ? new ThresholdReport(results, cell.value, scores, swaps) : null
})
</script>

<template>
  <div class="tab-options">
    <ChoiceField
      v-if="datasets.length > 1"
      v-model="dataset"
      label="Data set"
      hides-label
      :choices="datasets"
    />
    <ChoiceField v-model="method" label="Method" hides-label :choices="methods" />
    <AveragingChoice />
    <span class="tag warning push-right">Exploration: chosen on test rows</span>
  </div>
  <EmptyState v-if="obstacle" title="There is no threshold to move" role="status">
    <p>{{ obstacle }}</p>
  </EmptyState>
  <template v-else>
    <ThresholdSlider class="slider" :scored-class="summary.positive" />
    <div class="tab-body" role="region" aria-label="At this threshold" tabindex="0">
      <ThresholdView v-if="report" :report="report" :threshold="store.threshold" />
      <p v-else class="muted">Reading the scores…</p>
    </div>
  </template>
</template>

<style scoped>
.tab-options {
  padding-bottom: 6px;
}
.field {
  width: 190px;
}
.slider {
  flex: none;
  padding: 0 16px 6px;
}
.tab-body {
  grid-auto-rows: max-content;
}
</style>
