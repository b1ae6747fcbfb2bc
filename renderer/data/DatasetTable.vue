<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue'
import { NUMBER_COLUMNS, sortDatasets, type Sorting } from './dataset-columns'
import { roleTags } from './dataset-tags'
import { useDatasets } from './datasets'
import DoubtTag from './findings/DoubtTag.vue'
import OriginTag from './OriginTag.vue'
import PartitionsTag from './PartitionsTag.vue'

const HEADINGS = [{ label: 'Name', help: "The file's name" }, ...NUMBER_COLUMNS]

const datasets = useDatasets()
const sorting = ref<Sorting>({ by: 'Name', descending: false })
const rows = computed(() => sortDatasets(datasets.entries, sorting.value))

const body = useTemplateRef('body')
watch(
  [body, () => datasets.selected?.id],
  () => body.value?.querySelector('.selected')?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
)

function sortBy(by: string): void {
  sorting.value = { by, descending: sorting.value.by === by && !sorting.value.descending }
}

function direction(label: string): 'ascending' | 'descending' | undefined {
  if (sorting.value.by !== label) return undefined
  return sorting.value.descending ? 'descending' : 'ascending'
}
</script>

<template>
  <div class="scrolling-table">
    <table class="journal-table" aria-label="Data sets">
      <thead>
        <tr>
          <th
            v-for="({ label, help }, index) in HEADINGS"
            :key="label"
            scope="col"
            :class="{ text: index === 0 }"
            :aria-sort="direction(label)"
          >
            <button class="plain-button" :title="help" @click="sortBy(label)">{{ label }}</button>
          </th>
        </tr>
      </thead>
      <tbody ref="body">
        <tr
          v-for="entry in rows"
          :key="entry.id"
          :class="{ selected: entry.id === datasets.selected?.id }"
          @click="datasets.selectedId = entry.id"
        >
          <th scope="row">
            <!-- A radio group gives one tab stop, and the arrow keys. -->
            <label class="name" :title="entry.path">
              <input
                type="radio"
                name="dataset"
                :aria-label="entry.name"
                :checked="entry.id === datasets.selected?.id"
                @change="datasets.selectedId = entry.id"
              />
              <span class="clipped">{{ entry.name }}</span>
              <OriginTag :entry="entry" />
              <span v-if="datasets.changeOf(entry)" class="tag changed">
                file {{ datasets.changeOf(entry) }}
              </span>
              <DoubtTag :outcomes="entry.summary" />
              <PartitionsTag :summary="entry.summary" />
              <span
                v-for="{ text, help } in roleTags(entry.summary)"
                :key="text"
                class="tag"
                :title="help"
                >{{ text }}</span
              >
            </label>
          </th>
          <td v-for="{ label, value, format } in NUMBER_COLUMNS" :key="label">
            {{ format(value(entry.summary)) }}
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
tbody tr,
.name {
  cursor: pointer;
}
tbody tr:hover {
  background: var(--surface-muted);
}
tbody tr.selected {
  background: var(--accent-soft);
}
/* Names take what the figures leave, whatever the font. */
tbody th {
  width: 36%;
  min-width: 170px;
  max-width: 0;
}
.name {
  display: flex;
  align-items: center;
  gap: 8px;
  overflow-x: clip;
  overflow-clip-margin: 4px;
}
.name .clipped {
  flex: none;
  max-width: 65%;
}
.name .clipped:last-child {
  flex: initial;
  max-width: none;
}
.changed {
  background: var(--warning-soft);
}
.name input {
  flex: none;
  margin: 0;
}
[aria-sort] button {
  color: var(--accent);
}
[aria-sort='ascending'] button::after {
  content: ' ↑' / '';
}
[aria-sort='descending'] button::after {
  content: ' ↓' / '';
}
</style>
