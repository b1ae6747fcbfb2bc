<script setup lang="ts">
import { BACKGROUND_TASKS } from '#core/api/background-tasks'
import { NButton } from 'naive-ui'
import { computed } from 'vue'
import type { Request } from '#core/api/calls'
import type { ExperimentResults } from '#core/experiment/results/types'
import { importanceTable } from '#core/report/model/importance-table'
import { DEFAULT_SHUFFLES, IMPORTANCE_METRICS } from '#core/analysis/model/importance-types'
import { DEFAULT_IBA_ALPHA } from '#core/metrics/catalogue'
import { renderCsv } from '#core/report/tables/formats/csv'
import type { Table } from '#core/report/tables/table'
import { call } from '../../bridge'
import ChoiceField from '../../components/ChoiceField.vue'
import TaskProgressBar from '../../components/TaskProgressBar.vue'
import { useBackgroundTasks } from '../../stores/background-tasks'
import { announce, attempt } from '../../stores/problems'
import ImportanceBars from '../ImportanceBars.vue'
import { useTable } from '../table/table-store'
import { useModelTab } from './model-store'

const METRIC_CHOICES = IMPORTANCE_METRICS.map(({ id, label }) => ({ value: id, label }))

const { results, cell, names } = defineProps<{
  results: ExperimentResults
  cell: Request<'models.train'>
  names: { dataset: string; method: string }
}>()
const tab = useModelTab()
const resultsTable = useTable()
const tasks = useBackgroundTasks()

const request = computed(() => {
  const ibaAlpha = tab.metric === 'iba' ? resultsTable.ibaAlpha : DEFAULT_IBA_ALPHA
  return { ...cell, options: { metric: tab.metric, ibaAlpha, shuffles: DEFAULT_SHUFFLES } }
})
// A deleted experiment's id may be given to another.
const key = computed(() => JSON.stringify([results.entry.createdAt, request.value]))
const importance = computed(() => tab.measured.get(key.value))
const table = computed(() => importance.value && importanceTable(results, cell, importance.value))

async function measure(): Promise<void> {
  const asked = key.value
  const answer = await call('models.importance', request.value)
  if (answer) tab.measured.set(asked, answer)
}

async function save(shown: Table): Promise<void> {
  const suggestedName = `${names.dataset}-${names.method}-importance`
  const text = `${renderCsv([shown])}\n`
  const saved = await call('export.text', { suggestedName, extension: 'csv', text })
  if (saved) announce(`Saved the table as ${saved.path}`)
}
</script>

<template>
  <section class="panel">
    <h2>Permutation importance</h2>
    <div class="controls">
      <ChoiceField v-model="tab.metric" label="Metric" :choices="METRIC_CHOICES" />
      <NButton v-if="table" size="small" @click="attempt(() => table && save(table))"
        >Save as CSV…</NButton
      >
      <NButton
        v-else
        size="small"
        :disabled="tasks.running.has(BACKGROUND_TASKS.importance)"
        @click="attempt(measure)"
        >Measure</NButton
      >
    </div>
    <TaskProgressBar :name="BACKGROUND_TASKS.importance" />
    <div v-if="importance && table">
      <ImportanceBars
        label="Permutation importance"
        :heading="table.columns[0].heading"
        :features="importance.features"
      />
      <p class="field-note">{{ [table.caption, ...table.cautions, ...table.notes].join(' ') }}</p>
    </div>
    <p v-else class="muted">
      How much the metric worsens when one column of the held-out rows is shuffled. The method is
      fitted again on each of the experiment's folds.
    </p>
  </section>
</template>

<style scoped>
.controls {
  display: grid;
  grid-template-columns: minmax(0, 220px) max-content;
  align-items: end;
  gap: 8px;
}
</style>
