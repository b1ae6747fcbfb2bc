<!-- What opening the file would give, in a line. -->
<script setup lang="ts">
import { computed } from 'vue'
import { formatCount } from '../../format'
import { partitionsTag } from '../dataset-tags'
import type { ImportSession } from './session'
import { missingSide } from './sides'

const { session } = defineProps<{ session: ImportSession }>()

const unmarked = computed(() => missingSide(session.options))
const figures = computed(() => {
  if (!session.table) return []
  const { summary } = session.table
  const { rows, features, classes, leftOutRows, missingCells, imbalanceRatio } = summary
  const partitions = partitionsTag(summary)
  const count = (size: number, noun: string, plural = `${noun}s`): string =>
    `${formatCount(size)} ${size === 1 ? noun : plural}`
  const sides =
    classes.length === 2
      ? `${formatCount(classes[1].count)} positive, ${formatCount(classes[0].count)} negative`
      : count(classes.length, 'class', 'classes')
  return [
    count(rows, 'row') + (leftOutRows > 0 ? ` (${formatCount(leftOutRows)} left out)` : ''),
    count(features, 'attribute'),
    ...(missingCells > 0 ? [count(missingCells, 'missing cell')] : []),
    sides,
    `imbalance ratio ${imbalanceRatio.toFixed(2)}`,
    ...(partitions ? [partitions.size] : []),
  ]
})
</script>

<template>
  <p role="status" aria-label="Outcome" :class="{ problem: unmarked, muted: session.isWorking }">
    {{ unmarked ? `Mark at least one label as ${unmarked}.` : figures.join(' · ') }}
  </p>
</template>

<style scoped>
p {
  min-height: 1lh;
  font-variant-numeric: tabular-nums;
}
</style>
