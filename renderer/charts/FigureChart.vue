<!-- Draws any figure, without its caption and notes. `--plot-height` sets each plot's height. -->
<!-- Brings in ECharts, so whatever uses it is loaded lazily. -->
<script setup lang="ts">
import type { Figure } from '#core/report/figures/figure'
import FigureLegend from './figure/FigureLegend.vue'
import FigurePanel from './figure/FigurePanel.vue'

defineProps<{ figure: Omit<Figure, 'name' | 'notes'> }>()
</script>

<template>
  <figure
    :aria-label="figure.caption"
    :class="{
      single: figure.panels.length === 1,
      many: figure.panels.length > 2,
      four: figure.panels.length === 4,
    }"
  >
    <span v-if="figure.stamp" class="tag warning stamp">{{ figure.stamp }}</span>
    <FigurePanel
      v-for="(panel, position) in figure.panels"
      :key="position"
      :panel="panel"
      :legend="figure.legend"
    />
    <FigureLegend v-if="figure.legend.length > 0" class="legend" :figure="figure" />
    <figcaption v-if="figure.origin || figure.cautions.length > 0">
      <p class="muted">{{ figure.origin }}</p>
      <p v-for="caution in figure.cautions" :key="caution" class="caution">{{ caution }}</p>
    </figcaption>
  </figure>
</template>

<style scoped>
figure {
  position: relative;
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 4px 8px;
  min-width: 0;
}
.many {
  --plot-height: 240px;
}
/* Two by two, since a row often has room for only three. */
.four {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
}
.four > .square {
  width: min(100%, 300px);
}
.four > .square:nth-of-type(odd) {
  justify-self: end;
}
/* Above several panels, where it is seen without scrolling. */
.legend {
  flex-basis: 100%;
  grid-column: 1 / -1;
  order: -1;
  justify-content: center;
  min-width: 0;
}
.single .legend {
  flex: 0 1 auto;
  flex-flow: column;
  order: 0;
  max-width: min(340px, 100%);
}
figcaption {
  flex-basis: 100%;
  grid-column: 1 / -1;
  font-size: 12px;
  overflow-wrap: anywhere;
}
.caution {
  color: var(--warning);
}
.stamp {
  position: absolute;
  z-index: 1;
  top: 0;
  right: 0;
}
</style>
