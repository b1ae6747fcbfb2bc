<!-- One of the selected data sets. With `all`, which names that choice, also all of them at once. -->
<script setup lang="ts">
import { computed } from 'vue'
import ChoiceField from '../../components/ChoiceField.vue'
import { useSelection } from './selection-store'

const { all = '' } = defineProps<{ all?: string }>()
const isAll = defineModel<boolean>('isAll', { default: false })
const selection = useSelection()
const choices = computed(() => [
  ...(all ? [{ value: null, label: all }] : []),
  ...selection.datasets.map((name) => ({ value: name, label: name })),
])

function choose(name: string | null): void {
  isAll.value = name === null
  if (name !== null) selection.dataset = name
}
</script>

<template>
  <ChoiceField
    v-if="selection.datasets.length > 1"
    :model-value="isAll ? null : selection.dataset"
    label="Data set"
    hides-label
    :choices="choices"
    @update:model-value="choose"
  />
</template>

<style scoped>
.field {
  flex: 0 1 190px;
}
</style>
