<script setup lang="ts">
import { storeToRefs } from 'pinia'
import { computed, type Component } from 'vue'
import { toProblem } from '#core/base/errors'
import { HARDNESS } from '#core/analysis/diagnostics/hardness'
import { leakageOn } from '#core/analysis/diagnostics/leakage'
import { MISCLASSIFIED } from '#core/analysis/diagnostics/misclassified'
import { cellsToDiagnose, type Diagnostic } from '#core/analysis/diagnostics/subjects'
import type { ExperimentResults } from '#core/experiment/results/types'
import ChoiceField from '../../components/ChoiceField.vue'
import EmptyState from '../../components/EmptyState.vue'
import SegmentedChoice from '../../components/SegmentedChoice.vue'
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
const { view, dataset, method } = storeToRefs(useDiagnostics())

const byPosition = (names: string[]): { value: number; label: string }[] =>
  names.map((label, value) => ({ value, label }))
const datasetChoices = computed(() => byPosition(props.results.entry.datasets))
const methodChoices = computed(() => [
  { value: null, label: 'All methods that apply' },
  ...byPosition(props.results.entry.methods),
])

const subject = computed((): Subject => ({
  id: props.results.entry.id,
  dataset: dataset.value,
  methods: method.value === null ? undefined : [method.value],
}))
const obstacle = computed(() => {
  const subjects = { datasets: [dataset.value], methods: subject.value.methods }
  try {
    const diagnostic = VIEWS[view.value].diagnosticOn(props.results, subjects.datasets)
    cellsToDiagnose(props.results, diagnostic, subjects)
    return null
  } catch (error) {
    return toProblem(error).message
  }
})
</script>

<template>
  <div class="tab-options">
    <SegmentedChoice v-model="view" label="Diagnostic" :choices="VIEW_CHOICES" />
    <ChoiceField
      v-model="method"
      class="push-right"
      label="Method"
      hides-label
      :choices="methodChoices"
    />
    <ChoiceField v-model="dataset" label="Data set" hides-label :choices="datasetChoices" />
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
.field {
  flex: 0 1 200px;
}
</style>
