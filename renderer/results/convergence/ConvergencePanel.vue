<script setup lang="ts">
import { storeToRefs } from 'pinia'
import { computed } from 'vue'
import type { ExperimentResults, MethodCurves } from '#core/experiment/results/types'
import { scarcity } from '#core/report/averaging'
import { convergenceLine } from '#core/report/figures/convergence'
import {
  CONVERGENCE_VIEWS,
  gammaLabel,
  RAW_LOSS_WARNING,
  scarcityWarning,
  selectionWarnings,
  type Panel,
} from '#core/report/figures/convergence-views'
import { describeClasses } from '#core/report/describe'
import { methodStyle } from '#core/report/figures/method-style'
import SaveFigure from '../../charts/SaveFigure.vue'
import EmptyState from '../../components/EmptyState.vue'
import { usePreferences } from '../../stores/preferences'
import { useFigure } from '../figures/use-figure'
import SegmentedChoice from '../SegmentedChoice.vue'
import type { Chart, DrawnLine } from './chart-option'
import { useConvergence, VIEW_CHOICES } from './convergence-store'
import ConvergenceChart from './ConvergenceChart.vue'
import ConvergenceRounds from './ConvergenceRounds.vue'
import { useCurves } from './use-curves'

const props = defineProps<{ results: ExperimentResults }>()
const preferences = usePreferences()
const { dataset, view, withBands, hidden } = storeToRefs(useConvergence())
const curves = useCurves(
  () => props.results,
  () => dataset.value,
)
const whyPooled = computed(() => scarcity(props.results, dataset.value))

function drawnLine(ofMethod: MethodCurves, panel: Panel): DrawnLine {
  const method = props.results.preset.methods[ofMethod.method]
  if ('imported' in method) throw new Error('An imported method has no curves.')
  return {
    ...convergenceLine(ofMethod, view.value, panel, whyPooled.value !== null),
    ...methodStyle(ofMethod.method, preferences.isDark),
    name: method.name,
    gamma: gammaLabel(method),
    isResampled: method.samplers.length > 0,
  }
}

const charts = computed(() =>
  CONVERGENCE_VIEWS[view.value].panels.map((panel): Chart => ({
    view: view.value,
    panel,
    lines: (curves.value ?? []).map((ofMethod) => drawnLine(ofMethod, panel)),
  })),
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

  <div v-else-if="curves" class="sheet">
    <p class="warning" :class="{ applies: view === 'raw' }">{{ RAW_LOSS_WARNING }}</p>
    <p v-if="whyPooled" class="warning applies">{{ scarcityWarning(view, whyPooled) }}</p>
    <p v-if="warnings.length > 0" class="warning applies">{{ warnings.join(' ') }}</p>
    <div class="charts">
      <ConvergenceChart
        v-for="(chart, position) in drawnCharts"
        :key="position"
        :chart="chart"
        :with-bands="withBands"
      />
    </div>
    <p class="muted rule">
      A dot marks convergence: {{ CONVERGENCE_VIEWS[view].rule }}. Lines are means over the folds,
      and bands are ± one standard deviation.
      <template v-if="view !== 'yardstick'"
        >Training loss is measured after any resampling.</template
      >
    </p>
    <ConvergenceRounds
      v-model:hidden="hidden"
      :charts="charts"
      :total-folds="results.cells[dataset * results.preset.methods.length].folds.length"
    />
  </div>
</template>

<style scoped>
.tab-options {
  flex-wrap: nowrap;
}
.positive {
  flex: 1;
  font-size: 12px;
  line-height: 1.2;
  text-align: right;
  overflow-wrap: anywhere;
}
.field {
  flex: 0 1 190px;
}
.sheet {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;
  padding: 0 16px 16px;
  overflow: hidden auto;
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
.charts {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 8px;
}
.rule {
  font-size: 12px;
}
</style>
