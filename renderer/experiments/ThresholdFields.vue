<!-- A fixed threshold, or the rule that chooses one. Its fields take places in the form's grid. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { ParameterValue } from '#core/base/declaration'
import type { Pipeline } from '#core/experiment/preset/types'
import { VALIDATION_PARAMETERS } from '#core/experiment/preset/validation'
import { metricById } from '#core/metrics/catalogue'
import { SELECTION_PARAMETERS } from '#core/experiment/selection/parameters'
import { THRESHOLD_METRICS } from '#core/experiment/selection/types'
import ChoiceField from '../components/ChoiceField.vue'
import ParameterField from './ParameterField.vue'
import VariedField from './VariedField.vue'

type Threshold = Pipeline['threshold']

const { ibaAlpha, recall, falseNegative, falsePositive } = SELECTION_PARAMETERS
const fixed = VALIDATION_PARAMETERS.threshold
const cost = { falseNegative: falseNegative.default, falsePositive: falsePositive.default }
const RULES: { value: string; label: string; start: Threshold }[] = [
  { value: 'fixed', label: 'Fixed', start: fixed.default },
  ...THRESHOLD_METRICS.map((maximise) => ({
    value: maximise,
    label: `Best ${metricById(maximise).label}`,
    start: { maximise, ibaAlpha: ibaAlpha.default },
  })),
  { value: 'recall', label: 'Reach a recall', start: { recall: recall.default } },
  { value: 'cost', label: 'Least cost', start: { cost } },
]

defineProps<{ isSwept: boolean }>()
const threshold = defineModel<Threshold>({ required: true })

const rule = computed(() => {
  const own = threshold.value
  if (typeof own !== 'object') return 'fixed'
  if ('maximise' in own) return own.maximise
  return 'recall' in own ? 'recall' : 'cost'
})

function setRule(chosen: string): void {
  threshold.value = RULES.find(({ value }) => value === chosen)?.start ?? fixed.default
}

/** Text that is no number is passed on, for the check to refuse. */
const typed = (value: ParameterValue): number => value as number
</script>

<template>
  <ChoiceField
    label="Threshold rule"
    :choices="RULES"
    :model-value="rule"
    @update:model-value="setRule"
  />
  <VariedField v-if="isSwept" :label="fixed.label" kind="swept" />
  <ParameterField
    v-else-if="typeof threshold !== 'object'"
    :parameter="fixed"
    :model-value="threshold"
    @update:model-value="threshold = typed($event)"
  />
  <ParameterField
    v-else-if="'recall' in threshold"
    :parameter="recall"
    :model-value="threshold.recall"
    @update:model-value="threshold = { recall: typed($event) }"
  />
  <template v-else-if="'cost' in threshold">
    <ParameterField
      v-for="(value, key) in threshold.cost"
      :key="key"
      :parameter="SELECTION_PARAMETERS[key]"
      :model-value="value"
      @update:model-value="threshold = { cost: { ...threshold.cost, [key]: $event } }"
    />
  </template>
  <ParameterField
    v-else-if="threshold.maximise === 'iba'"
    :parameter="ibaAlpha"
    :model-value="threshold.ibaAlpha"
    @update:model-value="threshold = { maximise: 'iba', ibaAlpha: typed($event) }"
  />
</template>
