<script setup lang="ts">
import { BoxplotChart, CustomChart } from 'echarts/charts'
import { use } from 'echarts/core'
import { computed } from 'vue'
import type { LegendEntry, Panel } from '#core/report/figures/figure'
import BaseChart from '../BaseChart.vue'
import { useChartTheme } from '../theme'
import { boxesHeight, boxOption } from './box-option'
import { plotOption } from './plot-option'
import { rankOption, ranksHeight } from './rank-option'

use([BoxplotChart, CustomChart])

const MOST_SVG_MARKS = 1000

const props = defineProps<{ panel: Panel; legend: LegendEntry[] }>()
const theme = useChartTheme()

const option = computed(() => {
  const { panel } = props
  if (panel.kind === 'plot') return plotOption(panel, props.legend, theme.value)
  return panel.kind === 'boxes' ? boxOption(panel, theme.value) : rankOption(panel, theme.value)
})

/** A plot takes the height that it is given. The others need a row for each method. */
const height = computed(() => {
  const { panel } = props
  if (panel.kind === 'plot') return undefined
  return `${panel.kind === 'boxes' ? boxesHeight(panel) : ranksHeight(panel)}px`
})

const isDense = computed(() => {
  const series = props.panel.kind === 'plot' ? props.panel.series : []
  const marked = series.filter(({ mark }) => mark === 'points' || mark === 'line-points')
  return marked.reduce((count, { x }) => count + x.length, 0) > MOST_SVG_MARKS
})
</script>

<template>
  <div class="figure-panel" :class="{ square: panel.kind === 'plot' && panel.square }">
    <p v-if="panel.title" class="title clipped" :title="panel.title">{{ panel.title }}</p>
    <BaseChart
      :key="String(isDense)"
      class="chart"
      :style="{ height }"
      :option="option"
      :dense="isDense"
    />
  </div>
</template>

<style scoped>
.figure-panel {
  --height: var(--plot-height, clamp(250px, 100vh - 380px, 560px));
  flex: 1 1 340px;
  min-width: 0;
}
.square {
  /* The axes take 30 pixels more of the width than of the height. */
  flex: 0 1 calc(var(--height) + 30px);
}
.title {
  padding-left: 66px;
  font-weight: 600;
}
.chart {
  height: var(--height);
}
</style>
