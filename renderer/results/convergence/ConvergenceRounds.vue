<!-- The charts' legend, with each line's round of convergence in words. -->
<script setup lang="ts">
import { counted } from '#core/base/text'
import type { Chart, DrawnLine } from './chart-option'

const props = defineProps<{ charts: Chart[]; totalFolds: number }>()
/** The methods whose lines are not drawn. */
const hidden = defineModel<number[]>('hidden', { required: true })

function toggle(method: number): void {
  const others = hidden.value.filter((other) => other !== method)
  hidden.value = hidden.value.includes(method) ? others : [...others, method]
}

function caveats({ remark, folds }: DrawnLine): string {
  const partial = folds < props.totalFolds ? `${folds} of ${counted(props.totalFolds, 'fold')}` : ''
  return [remark, partial].filter(Boolean).join('; ')
}
</script>

<template>
  <table class="journal-table" aria-label="Rounds to converge">
    <thead>
      <tr>
        <th scope="col" class="text">Method</th>
        <th scope="col" class="text">Loss</th>
        <th v-for="{ panel } in charts" :key="panel.curve" scope="col" class="text">
          {{ panel.title }} converges at
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="(line, position) in charts[0].lines" :key="line.method">
        <th scope="row">
          <label>
            <input
              type="checkbox"
              :checked="!hidden.includes(line.method)"
              @change="toggle(line.method)"
            />
            <svg width="34" height="4" aria-hidden="true">
              <path
                d="M0 2H34"
                stroke-width="2"
                :stroke="line.colour"
                :stroke-dasharray="line.dash.join(' ')"
              />
            </svg>
            {{ line.name }}
          </label>
        </th>
        <td class="text">{{ line.gamma }}</td>
        <td v-for="{ panel, lines } in charts" :key="panel.curve" class="text round">
          {{ lines[position].round === null ? 'none' : `round ${lines[position].round}` }}
          <small v-if="caveats(lines[position])">{{ caveats(lines[position]) }}</small>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.journal-table tbody :is(th, td) {
  padding-block: 2px;
}
label {
  display: flex;
  align-items: center;
  gap: 8px;
  white-space: normal;
  overflow-wrap: anywhere;
  cursor: pointer;
}
input,
svg {
  flex: none;
  margin: 0;
}
.journal-table .round {
  width: 31%;
  white-space: normal;
}
small {
  margin-left: 4px;
  color: var(--warning);
  font-size: 11px;
}
</style>
