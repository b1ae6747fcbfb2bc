<!-- Brings in ECharts, so whatever uses it is loaded lazily. -->
<script setup lang="ts">
import type { EChartsOption } from 'echarts'
import { BarChart, LineChart, ScatterChart } from 'echarts/charts'
import { GridComponent, TooltipComponent } from 'echarts/components'
import { use } from 'echarts/core'
import { LabelLayout } from 'echarts/features'
import { CanvasRenderer, SVGRenderer } from 'echarts/renderers'
import { computed } from 'vue'
import VChart from 'vue-echarts'
import { useChartTheme } from './theme'

use([
  BarChart,
  LineChart,
  ScatterChart,
  GridComponent,
  TooltipComponent,
  LabelLayout,
  CanvasRenderer,
  SVGRenderer,
])

/** Merging would keep the series of the previous view. */
const UPDATE_OPTIONS = { notMerge: true }

/** `dense` is for thousands of marks, which are too slow as SVG. */
const props = defineProps<{ option: EChartsOption; dense?: boolean }>()
const initOptions = { renderer: props.dense ? 'canvas' : 'svg' } as const
const theme = useChartTheme()
const styled = computed(() => ({
  animation: false,
  textStyle: { fontFamily: theme.value.font },
  ...props.option,
}))
</script>

<template>
  <VChart
    :option="styled"
    :init-options="initOptions"
    :update-options="UPDATE_OPTIONS"
    autoresize
  />
</template>

<style scoped>
:deep(.chart-tooltip) {
  display: grid;
  width: max-content;
  grid-template-columns: auto fit-content(260px) auto;
  gap: 0 8px;
  font-variant-numeric: tabular-nums;
}
:deep(.chart-tooltip strong) {
  grid-column: 1 / -1;
  max-width: 280px;
}
/* Names wrap, so that one cut short on the chart can be read whole. */
:deep(.chart-tooltip :is(strong, span:nth-of-type(3n + 2))) {
  white-space: normal;
  overflow-wrap: anywhere;
}
</style>
