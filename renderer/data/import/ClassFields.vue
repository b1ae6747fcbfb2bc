<script setup lang="ts">
import { computed } from 'vue'
import { counted } from '#core/base/text'
import ChoiceField from '../../components/ChoiceField.vue'
import { without, withRole } from './choices'
import { offeredColumns } from './file-columns'
import LabelSides from './LabelSides.vue'
import type { ImportSession } from './session'
import { sidesOf } from './sides'

const MOST_OFFERED = 100
const SEVERAL = Symbol('several labels')

const { session } = defineProps<{ session: ImportSession }>()

const summary = computed(() => session.table?.summary)
const labels = computed(() => summary.value?.sourceClasses ?? [])
const columnChoices = computed(() => {
  const offered = offeredColumns(session.columnNames, classColumn.value)
  return classColumn.value ? offered : [{ value: 0, label: 'Detect' }, ...offered]
})
/** 0 while reading fails and none has been chosen. */
const classColumn = computed(() => {
  const given = session.options.class
  return typeof given === 'number' ? given : (summary.value?.classColumn ?? 0)
})

const positives = computed(() => {
  const sideOf = sidesOf(session.options)
  return labels.value.map(({ label }) => label).filter((label) => sideOf(label) === 'positive')
})
const positive = computed(() => {
  if (positives.value.length > 1) return SEVERAL
  return positives.value.at(0) ?? (labels.value.length > 2 ? undefined : summary.value?.positive)
})
const positiveChoices = computed(() => {
  const offered = labels.value
    .filter(({ label }, index) => index < MOST_OFFERED || label === positive.value)
    .map(({ label }) => ({ value: label, label }))
  const none = { value: undefined, label: 'None' }
  const several = { value: SEVERAL, label: counted(positives.value.length, 'label') }
  return [
    ...(labels.value.length > 2 ? [none] : []),
    ...(positive.value === SEVERAL ? [several] : []),
    ...offered,
  ]
})

function choosePositive(label: string | symbol | undefined): void {
  if (typeof label === 'symbol') return
  session.change((options) => without({ ...options, positive: label }, ['negative']))
}
</script>

<template>
  <div class="class-fields">
    <div v-if="session.columnNames.length > 0" class="choices">
      <ChoiceField
        label="Class column"
        :choices="columnChoices"
        :disabled="session.areColumnsStale"
        :model-value="classColumn"
        @update:model-value="(column) => session.change((old) => withRole(old, column, 'class'))"
      />
      <ChoiceField
        v-if="summary"
        label="Positive class"
        :choices="positiveChoices"
        :disabled="session.areLabelsStale"
        :model-value="positive"
        @update:model-value="choosePositive"
      />
    </div>
    <LabelSides v-if="labels.length > 2" :session="session" :labels="labels" />
    <slot v-else />
    <slot name="splits" />
  </div>
</template>

<style scoped>
.class-fields {
  display: flex;
  flex-direction: column;
  gap: 10px;
  min-height: 0;
  overflow-y: auto;
}
.choices {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 10px;
}
</style>
