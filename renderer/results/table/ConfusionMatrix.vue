<script setup lang="ts">
import { computed } from 'vue'
import type { ClassCount } from '#core/data/rows'
import type { Confusion } from '#core/metrics/types'
import { classOrder } from '#core/report/tables/confusion-table'
import { formatCount } from '../../format'

const props = defineProps<{ confusion: Confusion; classes: ClassCount[] }>()

/** By actual and then predicted class, like the matrix itself. */
const NAMES = [
  ['TN', 'FP'],
  ['FN', 'TP'],
]
const order = computed(() => classOrder(props))
</script>

<template>
  <table class="journal-table" aria-label="Confusion matrix">
    <thead>
      <tr>
        <td />
        <th v-for="label in order" :key="label" scope="col">
          <small class="muted">Predicted </small>{{ classes[label].label }}
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="actual in order" :key="actual">
        <th scope="row"><small class="muted">Actual </small>{{ classes[actual].label }}</th>
        <td v-for="predicted in order" :key="predicted" :class="{ right: actual === predicted }">
          <small class="muted">{{ `${NAMES[actual][predicted]} ` }}</small>{{
            formatCount(confusion[actual][predicted])
          }}
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.journal-table {
  table-layout: fixed;
}
.journal-table tr th {
  font-weight: 600;
  white-space: normal;
}
thead td {
  border-bottom: 1px solid var(--border-strong);
}
small {
  display: block;
  font-weight: 400;
  line-height: 1.2;
}
.right {
  background: var(--accent-soft);
}
</style>
