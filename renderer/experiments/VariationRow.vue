<!-- One swept or tuned parameter: which of the two, and over what. -->
<script setup lang="ts">
import X from '@vicons/tabler/es/X'
import { computed } from 'vue'
import { allows, type Parameter, type ParameterValue } from '#core/base/declaration'
import { spoken, WINDOW } from '#core/base/voice'
import { valueFault } from '#core/experiment/preset/selection-check'
import { SELECTION_PARAMETERS } from '#core/experiment/selection/parameters'
import type { Interval } from '#core/experiment/selection/types'
import ChoiceField from '../components/ChoiceField.vue'
import IconButton from '../components/IconButton.vue'
import ParameterField from './ParameterField.vue'
import ValuesField from './ValuesField.vue'
import { intervalAround, type Variable, type Variation } from './variations'

type Way = Variation['kind'] | 'interval'

const WAYS: { value: Way; label: string }[] = [
  { value: 'swept', label: 'Swept: a method each' },
  { value: 'tuned', label: 'Tuned over values' },
  { value: 'interval', label: 'Tuned over an interval' },
]

const props = defineProps<{ variable: Variable; variation: Variation }>()
const emit = defineEmits<{ change: [variation: Variation | null] }>()

const ways = computed(() => {
  const { isTunable, parameter } = props.variable
  return WAYS.filter(
    ({ value }) => value === 'swept' || (isTunable && (value === 'tuned' || parameter.range)),
  )
})
const interval = computed(() =>
  Array.isArray(props.variation.candidates) ? null : props.variation.candidates,
)
const way = computed((): Way => (interval.value ? 'interval' : props.variation.kind))
const values = computed((): ParameterValue[] => {
  const { candidates } = props.variation
  return Array.isArray(candidates) ? candidates : [...new Set([candidates.min, candidates.max])]
})

/** Each end shows its own fault. */
const intervalFault = computed(() => {
  const { parameter } = props.variable
  if (!interval.value || !values.value.every((value) => allows(parameter, value))) return undefined
  const fault = valueFault(parameter, interval.value)
  return fault && `The interval ${spoken(fault, WINDOW)}.`
})

function end(label: string): Parameter {
  const { help, range, default: usual } = props.variable.parameter
  return { label, help, range, default: usual }
}

function setWay(kind: Way): void {
  if (kind !== 'interval') return emit('change', { kind, candidates: values.value })
  const { range } = props.variable.parameter
  if (range) emit('change', { kind: 'tuned', candidates: intervalAround(values.value, range) })
}

function setInterval(key: keyof Interval, value: ParameterValue): void {
  if (interval.value)
    emit('change', { kind: 'tuned', candidates: { ...interval.value, [key]: value } })
}
</script>

<template>
  <div role="group" class="variation" :aria-label="`Values of ${variable.label}`">
    <ChoiceField
      :label="variable.label"
      :choices="ways"
      :model-value="way"
      @update:model-value="setWay"
    />
    <div v-if="interval" class="interval">
      <ParameterField
        :parameter="end('From')"
        :model-value="interval.min"
        @update:model-value="setInterval('min', $event)"
      />
      <ParameterField
        :parameter="end('To')"
        :model-value="interval.max"
        @update:model-value="setInterval('max', $event)"
      />
      <ParameterField
        :parameter="SELECTION_PARAMETERS.scale"
        :model-value="interval.scale"
        @update:model-value="setInterval('scale', $event)"
      />
    </div>
    <ValuesField
      v-else
      :parameter="variable.parameter"
      :model-value="values"
      @update:model-value="emit('change', { kind: variation.kind, candidates: $event })"
    />
    <IconButton
      class="fix"
      :label="`Fix ${variable.label} again`"
      :icon="X"
      @click="emit('change', null)"
    />
    <p v-if="intervalFault" class="field-note problem" tabindex="-1" data-fault>
      {{ intervalFault }}
    </p>
  </div>
</template>

<style scoped>
.variation {
  display: grid;
  grid-template-columns: 190px minmax(0, 1fr) auto;
  align-items: start;
  gap: 0 10px;
}
.interval {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 10px;
}
.problem {
  grid-column: 2;
}
.fix {
  margin-top: 20px;
}
</style>
