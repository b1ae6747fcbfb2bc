<!-- Features with the most important first. A value below 0 has no bar. -->
<script setup lang="ts">
import { NButton } from 'naive-ui'
import { computed, ref } from 'vue'
import type { Importance } from '#core/experiment/results/types'
import { DECIMALS } from '#core/report/tables/metric-table'
import { formatNumber } from '#core/report/tables/table'

const FIRST_SHOWN = 10

const props = defineProps<{ label: string; heading: string; features: Importance[] }>()
const most = ref(FIRST_SHOWN)
const shown = computed(() => props.features.slice(0, most.value))
</script>

<template>
  <table class="journal-table" :aria-label="label">
    <thead>
      <tr>
        <th scope="col" class="text">Feature</th>
        <th scope="col" colspan="2">{{ heading }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="({ feature, mean, sd }, position) in shown" :key="position">
        <th scope="row">{{ feature }}</th>
        <td class="bar" aria-hidden="true">
          <div :style="{ width: `${mean > 0 ? (100 * mean) / features[0].mean : 0}%` }" />
        </td>
        <td class="share">
          {{ formatNumber(mean, DECIMALS)
          }}<small v-if="sd !== null" class="muted">{{ ` ± ${formatNumber(sd, DECIMALS)}` }}</small>
        </td>
      </tr>
    </tbody>
  </table>
  <NButton v-if="most < features.length" size="small" quaternary @click="most *= 10">
    Show more ({{ most }} of {{ features.length }} shown)
  </NButton>
</template>

<style scoped>
.journal-table {
  margin-block: 6px;
}
.journal-table tbody th {
  white-space: normal;
}
.bar {
  width: 50%;
}
.bar div {
  height: 8px;
  border-radius: 2px;
  background: var(--accent);
}
.share {
  width: 0;
}
</style>
