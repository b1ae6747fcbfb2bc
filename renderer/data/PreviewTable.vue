<script setup lang="ts">
import { computed } from 'vue'
import type { ColumnSummary, ShownRow } from '#core/data/summary-types'
import { alignCells } from './aligned-cells'
import { ROLE_NAMES, type Role } from './column-roles'

const {
  columns,
  rows,
  roles,
  firstRow = 0,
} = defineProps<{
  columns: ColumnSummary[]
  rows: ShownRow[]
  firstRow?: number
  className: string
  roles: Map<string, Role>
}>()

const body = computed(() =>
  columns.map((_, index) => alignCells(rows.map(({ cells }) => cells[index]))),
)

function tagOf(name: string): string | undefined {
  const role = roles.get(name)
  return role && ROLE_NAMES[role].toLowerCase()
}
</script>

<template>
  <table class="journal-table" aria-label="Preview">
    <thead>
      <tr>
        <th scope="col">Row</th>
        <th scope="col" class="text clipped">{{ className }}</th>
        <th
          v-for="({ name, kind }, index) in columns"
          :key="index"
          scope="col"
          :class="['clipped', { text: kind === 'nominal' }]"
          :title="name"
        >
          <span v-if="tagOf(name)" class="tag">{{ tagOf(name) }}</span>
          {{ name }}
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="({ label }, row) in rows" :key="row">
        <td class="muted">{{ firstRow + row + 1 }}</td>
        <td class="text clipped class">{{ label }}</td>
        <td
          v-for="(cells, index) in body"
          :key="index"
          :class="[
            'clipped',
            {
              text: columns[index].kind === 'nominal',
              missing: cells[row].isMissing,
              muted: roles.has(columns[index].name),
            },
          ]"
          :data-padding="cells[row].padding"
        >
          {{ cells[row].text }}
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.clipped {
  max-width: 220px;
}
.class {
  font-weight: 600;
}
</style>
