<!-- A reading option that is detected unless the user chooses it. -->
<script setup lang="ts" generic="Option extends ListedOption">
import { computed } from 'vue'
import type { ReadOptions } from '#core/data/options'
import ChoiceField from '../../components/ChoiceField.vue'
import { OPTION_NAMES, type ListedOption } from './reading-names'

type Value = ReadOptions[Option]

const props = defineProps<{
  option: Option
  /** The file's options, of which this field shows one. */
  options: Pick<ReadOptions, Option>
  detected?: Value
  sheets?: string[]
}>()
defineEmits<{ choose: [value: Value | undefined] }>()

const choices = computed(() => {
  const { option, options, detected, sheets = [] } = props
  const given = options[option]
  const names = new Map<unknown, string>(
    option === 'sheet' ? sheets.map((name) => [name, name]) : OPTION_NAMES[option].values,
  )
  const nameOf = (value: unknown): string => names.get(value) ?? String(value)
  const isDetected = given === undefined && detected !== undefined
  const values = new Set([...names.keys(), ...(given === undefined ? [] : [given])])
  return [
    { value: undefined, label: isDetected ? `Detected: ${nameOf(detected)}` : 'Detect' },
    ...[...values].map((value) => ({ value: value as Value, label: nameOf(value) })),
  ]
})
</script>

<template>
  <ChoiceField
    :label="OPTION_NAMES[option].label"
    :choices="choices"
    :model-value="options[option]"
    @update:model-value="$emit('choose', $event)"
  />
</template>
