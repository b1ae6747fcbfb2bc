<!-- What decides which rows are tested, and which must stay apart. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { DateOrder } from '#core/data/reading'
import { NO_COLUMN } from '#core/data/roles/given'
import ChoiceField from '../../components/ChoiceField.vue'
import { ROLE_NAMES } from '../column-roles'
import { chosenRole, withRoleColumn, without } from './choices'
import DetectedField from './DetectedField.vue'
import { offeredColumns } from './file-columns'
import type { ImportSession } from './session'
import TestFileField from './TestFileField.vue'

type ColumnChoice = { value: string | number | undefined; label: string }

const { session, ticket } = defineProps<{ session: ImportSession; ticket: number }>()
const summary = computed(() => session.table?.summary)

const dateOrder = computed(() => {
  const columns = session.table?.detail.columns ?? []
  const orders = columns.flatMap((column) => (column.kind === 'numeric' && column.dateOrder) || [])
  return summary.value?.roles.dateOrder ?? orders.at(0)
})

function columnChoices(role: 'group' | 'time'): ColumnChoice[] {
  const found = session.previewed[role] === undefined ? summary.value?.roles[role] : null
  const columns = offeredColumns(session.columnNames, session.options[role]).filter(
    ({ value }) =>
      value !== summary.value?.classColumn && chosenRole(session.options, value) !== 'class',
  )
  return [
    { value: undefined, label: found ? `Detected: ${found}` : 'Detect' },
    { value: NO_COLUMN, label: 'None' },
    ...columns,
  ]
}

function chooseDateOrder(order: DateOrder | undefined): void {
  session.change((options) => without({ ...options, dateOrder: order }, []))
}
</script>

<template>
  <div class="fields" role="group" aria-label="How the rows are split">
    <ChoiceField
      v-for="role in ['group', 'time'] as const"
      :key="role"
      :label="ROLE_NAMES[role]"
      :choices="columnChoices(role)"
      :disabled="session.areColumnsStale"
      :model-value="session.options[role]"
      @update:model-value="(holder) => session.change((old) => withRoleColumn(old, role, holder))"
    />
    <TestFileField :session="session" :ticket="ticket" />
    <DetectedField
      option="dateOrder"
      :options="session.options"
      :detected="session.previewed.dateOrder ? undefined : dateOrder"
      @choose="chooseDateOrder"
    />
  </div>
</template>

<style scoped>
.fields {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 8px 10px;
  margin-top: 4px;
}
</style>
