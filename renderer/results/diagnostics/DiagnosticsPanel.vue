<script setup lang="ts">
import { storeToRefs } from 'pinia'
import { computed, type Component } from 'vue'
import { toProblem } from '#core/base/errors'
import { HARDNESS } from '#core/analysis/diagnostics/hardness'
import { leakageOn } from '#core/analysis/diagnostics/leakage'
import { MISCLASSIFIED } from '#core/analysis/diagnostics/misclassified'
import {
  cellsToDiagnose,
  suitedMethods,
  type Diagnostic,
} from '#core/analysis/diagnostics/subjects'
import type { ExperimentResults } from '#core/experiment/results/types'
import EmptyState from '../../components/EmptyState.vue'
import SegmentedChoice from '../../components/SegmentedChoice.vue'
import OneSelected from '../selection/OneSelected.vue'
import { useSelection } from '../selection/selection-store'
import { useDiagnostics, type DiagnosticView, type Subject } from './diagnostics-store'
import HardnessView from './HardnessView.vue'
import LeakageView from './LeakageView.vue'
import MisclassifiedView from './MisclassifiedView.vue'

interface View {
  diagnosticOn(results: ExperimentResults, datasets: number[]): Diagnostic
  component: Component
}

const VIEWS: Record<DiagnosticView, View> = {
  leakage: { diagnosticOn: leakageOn, component: LeakageView },
  hardness: { diagnosticOn: () => HARDNESS, component: HardnessView },
  misclassified: { diagnosticOn: () => MISCLASSIFIED, component: MisclassifiedView },
}
const VIEW_CHOICES: { value: DiagnosticView; label: string; help: string }[] = [
  {
    value: 'leakage',
    label: 'Leakage audit',
    help: 'What shuffled folds, or resampling before the split, would claim',
  },
  {
    value: 'hardness',
    label: 'Easy and hard rows',
    help: 'Which rows the boosted trees attend to',
  },
  { value: 'misclassified', label: 'Misclassified rows', help: 'The rows most often got wrong' },
]

const props = defineProps<{ results: ExperimentResults }>()
const { view, isOfAllMethods } = storeToRefs(useDiagnostics())
const selection = useSelection()
const dataset = computed(() => selection.cell.dataset)

const diagnostic = computed(() => VIEWS[view.value].diagnosticOn(props.results, [dataset.value]))
const suited = computed(() => suitedMethods(props.results, diagnostic.value))
const methods = computed(() => {
  if (!isOfAllMethods.value) return [selection.cell.method]
  return suited.value.filter((method) => selection.positions.methods.includes(method))
})
const subject = computed((): Subject => ({
  id: props.results.entry.id,
  dataset: dataset.value,
  methods: methods.value,
}))
const obstacle = computed(() => {
  if (methods.value.length === 0 && suited.value.length > 0) {
    return 'This diagnostic applies to none of the selected methods. Select more of them.'
  }
  try {
    const subjects = { datasets: [dataset.value], methods: methods.value }
    cellsToDiagnose(props.results, diagnostic.value, subjects)
    return null
  } catch (error) {
    return toProblem(error).message
  }
})
</script>

<template>
  <div class="tab-options">
    <SegmentedChoice v-model="view" label="Diagnostic" :choices="VIEW_CHOICES" />
    <OneSelected
      v-model:is-all="isOfAllMethods"
      class="push-right"
      of="method"
      all="All methods that apply"
    />
    <OneSelected of="dataset" />
  </div>
  <EmptyState v-if="obstacle" title="Nothing to examine" role="status">
    <p>{{ obstacle }}</p>
  </EmptyState>
  <component
    :is="VIEWS[view].component"
    v-else
    :key="dataset"
    :results="results"
    :subject="subject"
  />
</template>

<style scoped>
.tab-options {
  flex-wrap: nowrap;
}
</style>
