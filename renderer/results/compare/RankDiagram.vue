<script setup lang="ts">
import type { Figure } from '#core/report/figures/figure'
import FigureChart from '../../charts/FigureChart.vue'
import FigureMenu from '../export/FigureMenu.vue'

defineProps<{ figure: Figure }>()
</script>

<template>
  <div class="diagram">
    <div class="panel-title">
      <strong>Critical-difference diagram</strong>
      <FigureMenu :figure="figure" />
    </div>
    <FigureChart :figure="figure" />
    <p class="muted small">
      A bar joins methods that Nemenyi's test cannot tell apart. It uses ranks alone, so it can
      disagree with Wilcoxon's.
    </p>
  </div>
</template>

<style scoped>
.diagram {
  max-width: 1028px;
  margin-bottom: 12px;
}
</style>
