<script setup lang="ts">
import { computed } from 'vue'
import type { Figure } from '#core/report/figures/figure'
import { methodStyle } from '#core/report/figures/method-style'
import { useChartTheme } from '../theme'
import { markerPath } from './marker'

const props = defineProps<{ figure: Pick<Figure, 'legend' | 'panels'> }>()
const theme = useChartTheme()

const entries = computed(() => {
  const { legend, panels } = props.figure
  const highlights = panels.flatMap((panel) => (panel.kind === 'plot' && panel.highlights) || [])
  return legend.map(({ label, style, mark }) => ({
    ...methodStyle(style, theme.value.isDark),
    label,
    mark,
    marker:
      (mark.endsWith('points') || highlights.some((point) => point.style === style)) &&
      markerPath(style),
  }))
})
</script>

<template>
  <ul aria-label="Legend">
    <li v-for="({ label, mark, marker, colour, dash }, position) in entries" :key="position">
      <svg width="40" height="12" viewBox="-20 -6 40 12" aria-hidden="true">
        <path v-if="mark === 'area'" d="M-20 -5h40v10h-40z" :fill="colour" opacity="0.55" />
        <path
          v-if="mark !== 'points'"
          :d="`M-20 ${mark === 'area' ? -5 : 0}h40`"
          stroke-width="2"
          :stroke="colour"
          :stroke-dasharray="dash.join(' ')"
        />
        <path v-if="marker" :d="marker" :fill="colour" transform="scale(4.5)" />
      </svg>
      <span>{{ label }}</span>
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: flex;
  flex-wrap: wrap;
  gap: 0 16px;
  font-size: 12px;
}
li {
  display: flex;
  align-items: center;
  gap: 6px;
  max-width: 100%;
  overflow-wrap: anywhere;
}
svg {
  flex: none;
}
</style>
