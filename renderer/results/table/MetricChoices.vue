<script setup lang="ts">
import { computed } from 'vue'
import { METRICS } from '#core/metrics/catalogue'
import type { Layout } from '#core/report/tables/table-options'
import MetricHelp from './MetricHelp.vue'
import { useTable } from './table-store'

const props = defineProps<{ layout: Layout }>()
const store = useTable()
const chosen = computed(() => store.optionsFor(props.layout).metrics)
</script>

<template>
  <div class="metrics" role="group" aria-label="Metrics">
    <MetricHelp v-for="{ id, label } in METRICS" :key="id" :metric="id">
      <label class="check-label">
        <input
          type="checkbox"
          :checked="chosen.includes(id)"
          :disabled="chosen.length === 1 && chosen[0] === id"
          @change="store.toggleMetric(id, layout)"
        />
        {{ label }}
      </label>
    </MetricHelp>
  </div>
</template>

<style scoped>
.metrics {
  display: grid;
  flex-basis: 100%;
  grid-template-columns: repeat(auto-fill, minmax(150px, 1fr));
  justify-items: start;
  gap: 2px 8px;
  padding: 8px 12px;
  border-radius: var(--radius);
  background: var(--background);
}
label {
  white-space: nowrap;
}
</style>
