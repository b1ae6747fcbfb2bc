<script setup lang="ts">
import { BACKGROUND_TASKS } from '#core/api/background-tasks'
import { storeToRefs } from 'pinia'
import { computed, ref } from 'vue'
import { hardnessFigure, type DrawnMeasure } from '#core/report/diagnostics/hardness-figure'
import { hardnessTable } from '#core/report/diagnostics/hardness-table'
import { hardnessSentence } from '#core/report/diagnostics/hardness-wording'
import type { ExperimentResults } from '#core/experiment/results/types'
import { call } from '../../bridge'
import FigureChart from '../../charts/FigureChart.vue'
import ChoiceField from '../../components/ChoiceField.vue'
import NoteList from '../../components/NoteList.vue'
import TablePreview from '../export/TablePreview.vue'
import SegmentedChoice from '../../components/SegmentedChoice.vue'
import FigureMenu from '../export/FigureMenu.vue'
import TableMenu from '../export/TableMenu.vue'
import { useDiagnostics, type Subject } from './diagnostics-store'
import DiagnosticSheet from './DiagnosticSheet.vue'
import RerunPrompt from './RerunPrompt.vue'
import { useRerun } from './use-rerun'

const MEASURES: { value: DrawnMeasure; label: string; help: string }[] = [
  { value: 'gradient', label: 'Gradient', help: 'What the next tree is fitted to' },
  { value: 'rows', label: 'Rows', help: 'How many rows each group has' },
]
const BOUNDS = [0.5, 0.6, 0.7, 0.8, 0.9].map((value) => ({ value, label: String(value) }))

const props = defineProps<{ results: ExperimentResults; subject: Subject }>()
const store = useDiagnostics()
const { measure, easyAbove } = storeToRefs(store)
const { summary } = props.results.datasets[props.subject.dataset]
const classes = summary.classes.map(({ label }) => ({ value: label, label }))
const positive = ref(summary.positive)

const { answer: report, start } = useRerun(
  () => props.results,
  () => ({ ...props.subject, easyAbove: easyAbove.value, class: positive.value }),
  (request) => call('diagnostics.hardness', request),
  store.hardness,
)
const shown = computed(() => {
  const own = report.value
  if (!own) return null
  return {
    figure: hardnessFigure(props.results, own, measure.value),
    table: hardnessTable(props.results, own),
    sentences: own.methods.map((method) => hardnessSentence(method, own)),
  }
})
</script>

<template>
  <DiagnosticSheet>
    <template #controls>
      <SegmentedChoice v-model="measure" label="Share of" :choices="MEASURES" />
      <ChoiceField v-model="easyAbove" label="Easy above" :choices="BOUNDS" />
      <ChoiceField
        v-if="classes.length > 2"
        v-model="positive"
        label="Positives"
        :choices="classes"
      />
      <FigureMenu :figure="shown?.figure ?? null" />
    </template>
    <template v-if="shown">
      <FigureChart :figure="shown.figure" class="chart" />
      <ul class="sentences" aria-label="What focal loss did">
        <li v-for="sentence in shown.sentences" :key="sentence">{{ sentence }}</li>
      </ul>
      <p class="small">{{ shown.figure.caption }}</p>
      <NoteList :notes="shown.figure.notes" />
      <TableMenu :name="`${results.entry.name}-easy-and-hard`" :tables="() => [shown!.table]" />
      <TablePreview :tables="[shown.table]" />
    </template>
    <RerunPrompt
      v-else
      title="What does focal loss do?"
      action="Replay the rounds"
      :task="BACKGROUND_TASKS.hardness"
      @start="start"
    >
      <p>
        Ballast grows the same boosted trees again, and divides each round's training rows and
        gradient among easy and hard positives and negatives. A row is easy when the model so far
        gives its own class a probability above {{ easyAbove }}.
      </p>
    </RerunPrompt>
  </DiagnosticSheet>
</template>

<style scoped>
.chart {
  --plot-height: 220px;
}
.sentences {
  padding-left: 18px;
  list-style: disc;
}
</style>
