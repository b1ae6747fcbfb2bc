<script setup lang="ts">
import { computed } from 'vue'
import type { ThresholdReport } from '#core/report/threshold-report'
import SaveFigure from '../../charts/SaveFigure.vue'
import SaveTable from '../export/SaveTable.vue'
import TablePreview from '../export/TablePreview.vue'
import ConfusionMatrix from '../table/ConfusionMatrix.vue'
import { useTable } from '../table/table-store'
import MovingCurves from './MovingCurves.vue'

const { report, threshold } = defineProps<{ report: ThresholdReport; threshold: number }>()
const options = useTable()
const figure = computed(() => report.figure(threshold))
const table = computed(() =>
  report.table(threshold, { ibaAlpha: options.ibaAlpha, averaging: options.averaging }),
)
</script>

<template>
  <div class="across">
    <MovingCurves :report="report" :threshold="threshold" />
    <div class="side">
      <ConfusionMatrix :confusion="report.confusion(threshold)" :classes="report.summary.classes" />
      <p class="field-note">
        Counts and curves pool the test folds. The coloured marker is the method as it was run.
        {{ figure.notes.join(' ') }}
      </p>
      <SaveFigure :figure="figure" />
    </div>
  </div>
  <TablePreview class="metrics" :tables="[table]" />
  <SaveTable :name="figure.name" :table-for="() => table" />
</template>

<style scoped>
.across {
  display: flex;
  flex-wrap: wrap;
  gap: 8px 16px;
}
.side {
  display: grid;
  flex: 1 1 220px;
  align-content: start;
  gap: 6px;
  max-width: 360px;
}
.metrics {
  min-height: auto;
  padding: 0;
  border: 0;
}
</style>
