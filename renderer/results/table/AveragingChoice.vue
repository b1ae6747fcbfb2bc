<script setup lang="ts">
import { AVERAGING_RULES, type Averaging } from '#core/report/averaging'
import SegmentedChoice from '../../components/SegmentedChoice.vue'
import { useTable } from './table-store'

const AVERAGINGS: { value: Averaging; label: string; help: string }[] = [
  { value: 'mean', label: 'Mean ± sd', help: AVERAGING_RULES.mean },
  { value: 'pooled', label: 'Pooled', help: AVERAGING_RULES.pooled },
]

const store = useTable()
</script>

<template>
  <SegmentedChoice v-model="store.averaging" label="Averaging" :choices="AVERAGINGS" />
</template>
