<script setup lang="ts">
import { computed } from 'vue'
import type { ExperimentResults } from '#core/experiment/results/types'
import { metricById } from '#core/metrics/catalogue'
import { LAYOUTS, MOST_DECIMALS } from '#core/report/tables/table-options'
import ChoiceField from '../../components/ChoiceField.vue'
import TextField from '../../components/TextField.vue'
import AlphaSlider from '../table/AlphaSlider.vue'
import AveragingChoice from '../table/AveragingChoice.vue'
import MetricChoices from '../table/MetricChoices.vue'
import { useTable } from '../table/table-store'
import { useTableExport, type ExportSubject } from './export-store'

const SUBJECTS = [
  ...Object.entries(LAYOUTS).map(([value, { label }]) => ({ value, label })),
  { value: 'confusion', label: 'Confusion matrices' },
  { value: 'choices', label: 'Tuned choices' },
] as { value: ExportSubject; label: string }[]
const DECIMALS = Array.from({ length: MOST_DECIMALS + 1 }, (_, value) => ({
  value,
  label: String(value),
}))
const PLAIN_ORDERS = [
  { value: 'run', label: 'As run' },
  { value: 'name', label: 'By name' },
] as const
const ORDERS = [...PLAIN_ORDERS, { value: 'rank', label: 'By rank' }] as const
const DATASET_ORDERS = [...PLAIN_ORDERS, { value: 'ir', label: 'By imbalance ratio' }] as const
const SWITCHES = [
  { option: 'percent', label: 'Percent' },
  { option: 'sd', label: 'Show ± sd' },
  { option: 'best', label: 'Bold best' },
  { option: 'second', label: 'Underline second' },
  { option: 'significance', label: 'Significance marks' },
  { option: 'transpose', label: 'Transpose' },
] as const
const LABEL_RULE = 'Use only the letters A to Z, digits and : . _ / + -'

const props = defineProps<{ results: ExperimentResults }>()
const table = useTable()
const store = useTableExport()
const metrics = computed(() => store.choice.options.metrics)
const datasets = computed(() => [
  { value: null, label: 'All' },
  ...props.results.datasets.map(({ name }, value) => ({ value, label: name })),
])
const controls = computed(() => [
  { value: null, label: 'The best-ranked' },
  ...props.results.preset.methods.map(({ name }) => ({ value: name, label: name })),
])
</script>

<template>
  <div class="options">
    <ChoiceField v-model="store.subject" label="Layout" :choices="SUBJECTS" />
    <ChoiceField v-model="store.dataset" label="Data set" :choices="datasets" />
    <template v-if="store.heeds('metrics')">
      <details class="wide">
        <summary class="clipped">
          Metrics: {{ metrics.map((id) => metricById(id).label).join(', ') }}
        </summary>
        <MetricChoices :layout="store.layout" />
        <p v-if="store.layout !== 'methods'" class="field-note">Each gets a table of its own.</p>
      </details>
      <div class="wide beside">
        <AveragingChoice />
        <label v-if="store.heeds('perClass') && table.offersPerClass" class="check-label">
          <input v-model="table.wantsPerClass" type="checkbox" /> Per class
        </label>
      </div>
      <AlphaSlider v-if="metrics.includes('iba')" class="wide" />
    </template>
    <label
      v-for="{ option, label } in SWITCHES.filter((each) => store.heeds(each.option))"
      :key="option"
      class="check-label"
    >
      <input v-model="table.style[option]" type="checkbox" /> {{ label }}
    </label>
    <ChoiceField
      v-if="store.heeds('decimals')"
      v-model="table.style.decimals"
      class="first"
      label="Decimals"
      :choices="DECIMALS"
    />
    <ChoiceField
      v-if="store.heeds('control')"
      v-model="table.control"
      label="Control"
      :choices="controls"
    />
    <ChoiceField
      v-if="store.heeds('order')"
      v-model="table.style.order"
      label="Order of methods"
      :choices="ORDERS"
    />
    <ChoiceField
      v-if="store.heeds('datasetOrder')"
      v-model="table.style.datasetOrder"
      label="Order of data sets"
      :choices="DATASET_ORDERS"
    />
    <template v-if="store.heeds('caption')">
      <TextField
        v-model="store.titles.caption"
        class="wide"
        label="Caption"
        placeholder="Automatic"
      />
      <TextField
        v-model="store.titles.label"
        class="wide"
        label="LaTeX label"
        placeholder="Automatic"
        :problem="store.labelIsSafe ? undefined : LABEL_RULE"
      />
    </template>
  </div>
</template>

<style scoped>
.options {
  display: grid;
  flex: none;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  grid-auto-rows: max-content;
  gap: 8px 10px;
  width: 352px;
  padding: 2px 8px 2px 2px;
  overflow-y: auto;
}
.wide {
  grid-column: 1 / -1;
}
.first {
  grid-column: 1;
}
.beside {
  display: flex;
  gap: 12px;
}
summary {
  padding-block: 4px;
  cursor: pointer;
}
</style>
