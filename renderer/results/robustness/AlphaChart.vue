<!-- IBA against α. Pressing or dragging on the plot sets α. -->
<script setup lang="ts">
import type { Figure } from '#core/report/figures/figure'
import { PLOT_GRID } from '../../charts/figure/plot-option'
import FigureChart from '../../charts/FigureChart.vue'

defineProps<{ figure: Figure }>()
const emit = defineEmits<{ pick: [alpha: number] }>()

function pick({ buttons, target, clientX }: PointerEvent): void {
  const box = (target as Element).closest('.chart')?.getBoundingClientRect()
  if (buttons !== 1 || !box) return
  const share =
    (clientX - box.left - PLOT_GRID.left) / (box.width - PLOT_GRID.left - PLOT_GRID.right)
  // In the slider's steps.
  emit('pick', Math.round(200 * Math.min(Math.max(share, 0), 1) - 100) / 100)
}
</script>

<template>
  <FigureChart class="alpha-chart" :figure="figure" @pointerdown="pick" @pointermove="pick" />
</template>

<style scoped>
.alpha-chart {
  --plot-height: clamp(240px, 100vh - 450px, 480px);
  user-select: none;
}
figure.alpha-chart :deep(.legend) {
  flex: 1 0 100%;
  flex-flow: row wrap;
  max-width: none;
}
.alpha-chart :deep(.stamp) {
  position: static;
}
</style>
