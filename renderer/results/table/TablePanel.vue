<script setup lang="ts">
import { shallowRef } from 'vue'
import type { ExperimentResults } from '#core/experiment/results/types'
import CellDetails from './CellDetails.vue'
import MetricTable from './MetricTable.vue'
import type { Position } from './position'
import { sourceOf, type Source } from './source'
import { useTable } from './table-store'
import TableOptions from './TableOptions.vue'

const props = defineProps<{ results: ExperimentResults }>()
const store = useTable()
const opened = shallowRef<Source | null>(null)

function open(position: Position): void {
  opened.value = store.table && sourceOf(position, store.table, store.shown, props.results)
}
</script>

<template>
  <TableOptions />
  <MetricTable
    v-if="store.table"
    :key="`${store.layout} ${store.style.transpose}`"
    :table="store.table"
    :metrics="store.layout === 'methods' && !store.style.transpose ? store.metrics : []"
    :opens="store.layout !== 'summary'"
    @open="open"
  />
  <CellDetails
    v-if="opened"
    v-bind="opened"
    :results="results"
    :iba-alpha="store.ibaAlpha"
    :averaging="store.averaging"
    @close="opened = null"
  />
</template>
