<!-- The moving point lies over the chart, since drawing the curves again at each step would lag. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { ThresholdReport } from '#core/report/threshold-report'
import FigurePanel from '../../charts/figure/FigurePanel.vue'
import { PLOT_GRID } from '../../charts/figure/plot-option'

const { top, right, bottom, left } = PLOT_GRID
const INSET = `${top}px ${right}px ${bottom}px ${left}px`
const NO_LEGEND: [] = []

const { report, threshold } = defineProps<{ report: ThresholdReport; threshold: number }>()
const places = computed(() =>
  report
    .points(threshold)
    .map((point) => point && { left: `${100 * point.x}%`, bottom: `${100 * point.y}%` }),
)
</script>

<template>
  <figure
    v-for="(panel, at) in report.panels"
    :key="at"
    class="curve"
    :aria-label="`${panel.y.title} against ${panel.x.title}`"
  >
    <FigurePanel :panel="panel" :legend="NO_LEGEND" />
    <div class="plot" :style="{ inset: INSET }">
      <span v-if="places[at]" class="point" :style="places[at]" />
    </div>
  </figure>
</template>

<style scoped>
.curve {
  /* Leaves room for the metrics below, and for the confusion matrix beside. */
  --plot-height: clamp(230px, min(100vh - 460px, 50vw - 380px), 380px);
  position: relative;
  flex: none;
  width: calc(var(--plot-height) + 30px);
}
.plot {
  position: absolute;
  pointer-events: none;
}
.point {
  position: absolute;
  width: 11px;
  height: 11px;
  border: 1px solid var(--surface);
  border-radius: 50%;
  background: var(--text);
  translate: -50% 50%;
}
</style>
