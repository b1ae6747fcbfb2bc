<script setup lang="ts">
import { counted } from '#core/base/text'
import { roundedDateText } from '#core/data/date-text'
import type { ColumnSummary } from '#core/data/summary-types'
import { formatCount, formatValue } from '../format'
import { ROLE_NAMES, type Role } from './column-roles'

defineProps<{ columns: ColumnSummary[]; roles: Map<string, Role> }>()

function describeCategories(column: ColumnSummary & { kind: 'nominal' }): string {
  const commonest = column.commonest.map(({ label, count }) => `${label} (${formatCount(count)})`)
  const more = column.categories > commonest.length ? ', …' : ''
  return `${counted(column.categories, 'category', 'categories')}: ${commonest.join(', ')}${more}`
}

function describeValue(
  { date, min, max }: ColumnSummary & { kind: 'numeric' },
  value: number,
): string {
  return date ? roundedDateText(value, date, (max ?? 0) - (min ?? 0)) : formatValue(value)
}

function typeOf(column: ColumnSummary): string {
  if (column.kind === 'nominal' || !column.date) return column.kind
  return column.date === 'clock' ? 'time of day' : 'date'
}
</script>

<template>
  <table class="journal-table" aria-label="Columns">
    <thead>
      <tr>
        <th scope="col" class="text">Column</th>
        <th scope="col" class="text">Role</th>
        <th scope="col" class="text">Type</th>
        <th scope="col">Missing</th>
        <th v-for="name in ['Least', 'Mean', 'Greatest']" :key="name" scope="col" class="figure">
          {{ name }}
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="(column, index) in columns" :key="index">
        <th scope="row" class="clipped name" :title="column.name">{{ column.name }}</th>
        <td class="text">
          <span :class="roles.has(column.name) ? 'tag' : 'muted'">
            {{ ROLE_NAMES[roles.get(column.name) ?? 'keep'].toLowerCase() }}
          </span>
        </td>
        <td class="text muted">{{ typeOf(column) }}</td>
        <td>{{ formatCount(column.missing) }}</td>
        <template v-if="column.kind === 'numeric'">
          <td v-for="(value, place) in [column.min, column.mean, column.max]" :key="place">
            {{ value === null ? '–' : describeValue(column, value) }}
          </td>
        </template>
        <td v-else colspan="3" class="text clipped categories" :title="describeCategories(column)">
          {{ describeCategories(column) }}
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.name {
  max-width: 220px;
}
.figure {
  width: 17%;
}
.categories {
  /* Takes the width of the columns that it spans, and asks for no more. */
  max-width: 0;
}
</style>
