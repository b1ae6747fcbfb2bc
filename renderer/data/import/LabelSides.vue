<!-- Marks each of many labels as positive, negative or left out. -->
<script setup lang="ts">
import { computed, ref, useId } from 'vue'
import type { ClassCount } from '#core/data/rows'
import { formatCount } from '../../format'
import PagedSearch from './PagedSearch.vue'
import type { ImportSession } from './session'
import { sidesOf, withSide, type Side } from './sides'

const PAGE_SIZE = 50
const SIDES = [
  { side: 'positive', name: 'Positive' },
  { side: 'negative', name: 'Negative' },
  { side: 'out', name: 'Left out' },
] as const

const { session, labels } = defineProps<{ session: ImportSession; labels: ClassCount[] }>()
const group = useId()
const query = ref('')
const first = ref(0)

const largestFirst = computed(() => labels.toSorted((a, b) => b.count - a.count))
const found = computed(() => {
  const text = query.value.toLowerCase()
  return largestFirst.value.filter(({ label }) => label.toLowerCase().includes(text))
})
const sideOf = computed(() => sidesOf(session.options))

function mark(moved: ClassCount[], side: Side): void {
  const names = (counts: ClassCount[]): string[] => counts.map(({ label }) => label)
  session.change((options) => withSide(options, names(labels), names(moved), side))
}
</script>

<template>
  <fieldset :disabled="session.areLabelsStale">
    <PagedSearch
      v-if="labels.length > 12 || query"
      v-model:query="query"
      v-model:first="first"
      noun="label"
      :total="found.length"
      :page-size="PAGE_SIZE"
    />
    <div class="scrolling-table">
      <table class="journal-table" aria-label="Labels">
        <thead>
          <tr>
            <th scope="col" class="text">Label</th>
            <th scope="col">Rows</th>
            <th v-for="{ side, name } in SIDES" :key="side" scope="col" class="side">
              <button
                type="button"
                class="plain-button"
                :aria-label="`Mark all: ${name}`"
                :title="`Mark all ${formatCount(found.length)} labels: ${name.toLowerCase()}`"
                @click="mark(found, side)"
              >
                {{ name }}
              </button>
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="(entry, row) in found.slice(first, first + PAGE_SIZE)" :key="entry.label">
            <th scope="row" class="clipped" :title="entry.label">{{ entry.label }}</th>
            <td>{{ formatCount(entry.count) }}</td>
            <td v-for="{ side, name } in SIDES" :key="side" class="side">
              <input
                type="radio"
                :name="`${group}-${first + row}`"
                :aria-label="`${entry.label}: ${name}`"
                :checked="sideOf(entry.label) === side"
                @change="mark([entry], side)"
              />
            </td>
          </tr>
        </tbody>
      </table>
    </div>
  </fieldset>
</template>

<style scoped>
fieldset {
  display: flex;
  flex-direction: column;
  gap: 8px;
  min-height: 120px;
}
.journal-table :is(th, td) {
  padding: 3px 5px;
}
.clipped {
  width: 100%;
  max-width: 0;
}
.journal-table .side {
  text-align: center;
}
button {
  color: var(--accent);
  font-size: 12px;
}
input {
  margin: 0;
  vertical-align: middle;
}
</style>
