<!-- One metric of one cell: its formula, mean and pooled value. -->
<script setup lang="ts">
import { computed } from 'vue'
import { counted } from '#core/base/text'
import type { Cell } from '#core/experiment/results/types'
import type { MetricSummary } from '#core/metrics/types'
import { DECIMALS } from '#core/report/tables/metric-table'
import { formatNumber } from '#core/report/tables/table'

const props = defineProps<{ title: string; formula: string; cell: Cell; summary: MetricSummary }>()
const finished = computed(() => props.cell.folds.filter(({ status }) => status === 'done').length)

function shown(value: number | null): string {
  return value === null ? 'undefined' : formatNumber(value, DECIMALS)
}

function ofAllFolds(count: number): string {
  return `${count} of ${counted(props.cell.folds.length, 'fold')}`
}
</script>

<template>
  <section>
    <h3>{{ title }}</h3>
    <p class="muted">{{ formula }}</p>
    <dl v-if="cell.status === 'done'">
      <dt>Mean over {{ ofAllFolds(summary.defined) }}</dt>
      <dd>{{ shown(summary.mean) }}{{ summary.sd === null ? '' : ` ± ${shown(summary.sd)}` }}</dd>
      <dt>Pooled</dt>
      <dd>{{ shown(summary.pooled) }}</dd>
    </dl>
    <p v-else class="unfinished">There is no mean, since {{ ofAllFolds(finished) }} finished.</p>
  </section>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 2px 16px;
}
dl,
.unfinished {
  margin: 8px 0 0;
}
dd {
  font-variant-numeric: tabular-nums;
  font-weight: 600;
}
</style>
