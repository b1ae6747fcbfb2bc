<script setup lang="ts">
import { computed } from 'vue'
import type { DatasetSummary } from '#core/data/summary-types'
import type { Projection } from '#core/analysis/profile/types'
import { factOf } from '#core/report/wording/findings'
import BaseChart from '../../charts/BaseChart.vue'
import { useChartTheme } from '../../charts/theme'
import { formatCount } from '../../format'
import { classGroups, totalOf, type ClassGroup } from './class-groups'
import ClassLegend from './ClassLegend.vue'
import { markColours, projectionOption } from './projection-option'

const props = defineProps<{ projection: Projection; summary: DatasetSummary; resampled: boolean }>()

const theme = useChartTheme()
const groups = computed(() => classGroups(props.summary, theme.value))
const marks = computed(() => markColours(groups.value, theme.value))
const option = computed(() => projectionOption(props.projection, groups.value, theme.value))

function countsOf(group: ClassGroup): string {
  const { before, after } = props.projection
  return (props.resampled ? [before, after] : [before])
    .map((counts) => formatCount(totalOf(group, (label) => counts[label])))
    .join(' → ')
}
</script>

<template>
  <figure aria-label="Projection">
    <ClassLegend :groups="groups">
      <template #default="{ group }">
        <span class="muted">{{ countsOf(group) }}</span>
      </template>
      <template #marks>
        <li v-if="projection.added.labels.length > 0">
          <span :style="{ color: marks.added }">△</span> added
        </li>
        <li v-if="projection.removed.labels.length > 0">
          <span :style="{ color: marks.removed }">✕</span> removed
        </li>
      </template>
    </ClassLegend>
    <div class="frame"><BaseChart class="chart" :option="option" dense /></div>
    <figcaption class="field-note">{{ projection.notes.map(factOf).join(' ') }}</figcaption>
  </figure>
</template>

<style scoped>
figure {
  display: grid;
  grid-template: auto minmax(190px, 1fr) auto / minmax(0, 1fr);
  gap: 4px;
  overflow: hidden auto;
  overflow-wrap: anywhere;
}
.frame {
  position: relative;
}
.chart {
  position: absolute;
  inset: 0;
}
</style>
