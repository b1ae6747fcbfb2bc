<script setup lang="ts">
import { storeToRefs } from 'pinia'
import { computed } from 'vue'
import { joinedByAnd } from '#core/base/text'
import type { ExperimentResults } from '#core/experiment/results/types'
import { convergenceCharts } from '#core/report/figures/kinds/convergence'
import { scarcity } from '#core/report/averaging'
import {
  CONVERGENCE_VIEWS,
  RAW_LOSS_WARNING,
  scarcityWarning,
  selectionWarnings,
} from '#core/report/figures/convergence-views'
import { describeClasses } from '#core/report/describe'
import { call } from '../../bridge'
import FigureChart from '../../charts/FigureChart.vue'
import SaveFigure from '../../charts/SaveFigure.vue'
import EmptyState from '../../components/EmptyState.vue'
import { useQuery } from '../../fetching'
import { attempt } from '../../stores/problems'
import { useFigure } from '../figures/use-figure'
import SegmentedChoice from '../../components/SegmentedChoice.vue'
import { useConvergence, VIEW_CHOICES } from './convergence-store'
import ConvergenceRounds from './ConvergenceRounds.vue'
import { labelledPlot } from './labelled-plot'

const props = defineProps<{ results: ExperimentResults }>()
const { dataset, view, withBands, hidden } = storeToRefs(useConvergence())
const finishedFolds = computed(
  () =>
    props.results.cells
      .filter((cell) => cell.dataset === dataset.value)
      .flatMap(({ folds }) => folds.filter(({ status }) => status === 'done')).length,
)
const fetched = useQuery(
  () => ({ id: props.results.entry.id, dataset: dataset.value }),
  (request) => attempt(() => call('experiments.curves', request)),
  () => finishedFolds.value,
)
const curves = computed(() =>
  fetched.value?.ok ? fetched.value.value?.filter(({ folds }) => folds.length > 0) : undefined,
)
const whyPooled = computed(() => scarcity(props.results, dataset.value))

const charts = computed(() =>
  convergenceCharts(props.results, dataset.value, curves.value ?? [], view.value),
)
const warnings = computed(() =>
  (curves.value ?? []).flatMap(({ method }) => {
    const own = props.results.preset.methods[method]
    if ('imported' in own) return []
    return selectionWarnings(own, view.value).map((warning) => `${own.name}: ${warning}`)
  }),
)
const isBlank = computed(() =>
  charts.value.every(({ lines }) => lines.every(({ folds }) => folds === 0)),
)
const drawnCharts = computed(() =>
  charts.value.map((chart) => ({
    ...chart,
    lines: chart.lines.filter(({ method }) => !hidden.value.includes(method)),
  })),
)
/** Unlike the figure that is saved, it shows the finished folds of a method that is still running. */
const shown = computed(() => ({
  caption: joinedByAnd(charts.value.map(({ panel }) => panel.title)),
  cautions: [],
  legend: [],
  panels: drawnCharts.value.map((chart) =>
    labelledPlot(props.results, chart, view.value, withBands.value),
  ),
}))

const printed = useFigure(
  () => props.results,
  () => {
    const methods = drawnCharts.value[0].lines.map(({ method }) => method)
    if (methods.length === 0 || isBlank.value) return null
    return {
      kind: 'convergence',
      datasets: [dataset.value],
      methods,
      view: view.value,
      bands: withBands.value,
    }
  },
)
const figure = computed(() => (printed.value?.ok ? printed.value.value : null))
</script>

<template>
  <div class="tab-options">
    <SegmentedChoice v-model="view" label="View" :choices="VIEW_CHOICES" />
    <label class="check-label"><input v-model="withBands" type="checkbox" /> Bands</label>
    <span class="muted positive">{{ describeClasses(results.datasets[dataset].summary) }}</span>
    <div class="field">
      <select v-model="dataset" aria-label="Data set">
        <option v-for="({ name }, position) in results.datasets" :key="position" :value="position">
          {{ name }}
        </option>
      </select>
    </div>
    <SaveFigure
      :figure="figure"
      :title="printed?.ok === false ? printed.problem.message : undefined"
    />
  </div>

  <EmptyState v-if="curves?.length === 0" title="No curves to show">
    <p>
      Boosted trees record their loss round by round. None has finished a fold on this data set.
    </p>
  </EmptyState>

  <EmptyState v-else-if="curves && isBlank" title="No test fold holds every class">
    <p>
      AUC and G-mean need every class{{ whyPooled ? `, and ${whyPooled}` : '' }}. The other two
      views show the loss. Fewer folds may give these charts too.
    </p>
  </EmptyState>

  <div v-else-if="curves" class="tab-body">
    <p class="warning" :class="{ applies: view === 'raw' }">{{ RAW_LOSS_WARNING }}</p>
    <p v-if="whyPooled" class="warning applies">{{ scarcityWarning(view, whyPooled) }}</p>
    <p v-if="warnings.length > 0" class="warning applies">{{ warnings.join(' ') }}</p>
    <FigureChart class="charts" :figure="shown" />
    <p class="muted small">
      A marker shows convergence: {{ CONVERGENCE_VIEWS[view].rule }}. Lines are means over the
      folds, and bands are ± one standard deviation.
      <template v-if="view !== 'yardstick'"
        >Training loss is measured after any resampling.</template
      >
    </p>
    <ConvergenceRounds v-model:hidden="hidden" :results="results" :charts="charts" />
  </div>
</template>

<style scoped>
.positive {
  flex: 1 1 120px;
  font-size: 12px;
  line-height: 1.2;
  text-align: right;
  overflow-wrap: anywhere;
}
.field {
  flex: 0 1 190px;
}
.warning {
  padding: 5px 10px;
  border-radius: var(--radius);
  background: var(--background);
  font-size: 12px;
}
.applies {
  background: var(--warning-soft);
}
figure.charts {
  --plot-height: clamp(250px, 100vh - 415px, 480px);
  flex-wrap: nowrap;
}
</style>
