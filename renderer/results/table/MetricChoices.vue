<!-- The table's columns. The selected metric always has one. -->
<script setup lang="ts">
import { computed } from 'vue'
import { METRICS, type MetricId } from '#core/metrics/catalogue'
import { shownMetrics } from '#core/report/result-view'
import { useResultView } from '../selection/view-store'

const { table, selection } = useResultView()
const shown = computed(() => shownMetrics(table, selection))

function toggle(id: MetricId): void {
  const others = shown.value.filter((metric) => metric !== id)
  table.metrics = shown.value.includes(id) ? others : [...others, id]
}
</script>

<template>
  <div class="metrics">
    <label
      v-for="{ id, label, formula } in METRICS"
      :key="id"
      class="check-label"
      :title="id === selection.metric ? 'The selected metric always has a column' : formula"
    >
      <input
        type="checkbox"
        :checked="shown.includes(id)"
        :disabled="id === selection.metric"
        @change="toggle(id)"
      />
      {{ label }}
    </label>
  </div>
</template>

<style scoped>
.metrics {
  display: grid;
  grid-template-columns: repeat(2, max-content);
  gap: 2px 20px;
}
</style>
