<script setup lang="ts">
import { computed } from 'vue'
import type { ExperimentResults } from '#core/experiment/results/types'
import { METRICS } from '#core/metrics/catalogue'
import { experimentReport } from '#core/report/comparison/experiment'
import { figureOfResults } from '#core/report/figures/catalogue'
import ChoiceField from '../../components/ChoiceField.vue'
import AlphaField from '../AlphaField.vue'
import AveragingField from '../AveragingField.vue'
import { useTable } from '../table/table-store'
import { useCompare } from './compare-store'
import ComparisonView from './ComparisonView.vue'
import ControlChoice from './ControlChoice.vue'
import OwnTable from './OwnTable.vue'

const RANKED_METRICS = METRICS.filter(({ direction }) => direction !== 'none').map(
  ({ id, label }) => ({ value: id, label }),
)

const props = defineProps<{ results: ExperimentResults }>()
const store = useCompare()
const table = useTable()
const methods = computed(() => props.results.preset.methods.map(({ name }) => name))
const control = computed({
  // The control chosen in another experiment may not be in this one.
  get: () => methods.value.find((name) => name === store.control),
  set: (name) => (store.control = name),
})
const datasets = computed(() => props.results.datasets.map(({ name }) => name))
const scopes = computed(() => [
  { value: undefined, label: 'All, by ranks' },
  ...datasets.value.map((name, value) => ({ value, label: name })),
])
const dataset = computed({
  get: () => [...datasets.value.keys()].find((at) => datasets.value[at] === store.dataset),
  set: (at) => (store.dataset = at === undefined ? undefined : datasets.value[at]),
})
const options = computed(() => ({
  metric: store.metric,
  ibaAlpha: table.ibaAlpha,
  averaging: table.averaging,
  control: control.value,
  dataset: dataset.value,
}))
const report = computed(() => experimentReport(props.results, options.value))
const isRanked = computed(() => datasets.value.length > 1 && dataset.value === undefined)
/** Null with too little to rank, which the conclusion explains. */
const figure = computed(() => {
  const { metric, ibaAlpha, averaging } = options.value
  const request = { kind: 'critical-difference', metric, ibaAlpha, averaging }
  return isRanked.value ? figureOfResults(props.results, request).figure : null
})
</script>

<template>
  <div class="tab-options">
    <ChoiceField v-model="store.metric" class="choice" label="Metric" :choices="RANKED_METRICS" />
    <ChoiceField
      v-if="datasets.length > 1"
      v-model="dataset"
      class="choice"
      label="Data set"
      :choices="scopes"
    />
    <template v-if="isRanked">
      <AveragingField class="choice" />
      <ControlChoice v-model="control" :methods="methods" />
    </template>
    <AlphaField v-if="store.metric === 'iba'" />
    <div class="push-right"><OwnTable /></div>
  </div>
  <ComparisonView :report="report" :figure="figure" />
</template>

<style scoped>
.tab-options {
  align-items: end;
  max-width: 1060px;
}
.choice {
  flex: none;
  width: 140px;
}
</style>
