<script setup lang="ts">
import Pencil from '@vicons/tabler/es/Pencil'
import Repeat from '@vicons/tabler/es/Repeat'
import Trash from '@vicons/tabler/es/Trash'
import { computed, ref, shallowRef } from 'vue'
import { counted } from '#core/base/text'
import type { ExperimentEntry } from '#core/experiment/results/types'
import IconButton from '../components/IconButton.vue'
import { useNavigation } from '../stores/navigation'
import AnnotationDialog from './AnnotationDialog.vue'
import { matchesSearch, openAsPreset } from './history'
import { useResults } from './results-store'

const { entries } = defineProps<{ entries: ExperimentEntry[] }>()
const navigation = useNavigation()
const store = useResults()
const dates = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' })
const search = ref('')
const found = computed(() => entries.filter((entry) => matchesSearch(entry, search.value)))
const annotated = shallowRef<ExperimentEntry>()

function statusText({ status, jobs, runsElsewhere }: ExperimentEntry): string {
  if (status === 'done') return 'Done'
  if (status === 'failed') return `${counted(jobs.failed, 'job')} failed`
  const percent = Math.floor((100 * (jobs.done + jobs.failed)) / jobs.total)
  return `${status === 'running' || runsElsewhere ? 'Running' : 'Unfinished'}, ${percent}%`
}

function scope({ datasets, methods }: ExperimentEntry): string {
  const data = datasets.length <= 2 ? datasets.join(', ') : counted(datasets.length, 'data set')
  return `${counted(methods.length, 'method')} on ${data}`
}
</script>

<template>
  <div class="history">
    <div class="field">
      <input
        v-model="search"
        type="search"
        aria-label="Search the experiments"
        placeholder="Search"
      />
    </div>
    <p v-if="found.length === 0" class="muted small" role="status">
      No name, note, data set or method has these words.
    </p>
    <ul aria-label="History of experiments">
      <li v-for="entry in found" :key="entry.id">
        <button
          class="plain-button entry"
          :aria-current="entry.id === navigation.experimentId"
          :title="`${entry.name}: ${scope(entry)}\n${entry.note ?? ''}`.trim()"
          @click="navigation.showResults(entry.id)"
        >
          <strong class="clipped">{{ entry.name }}</strong>
          <span v-if="entry.note" class="two-lines">{{ entry.note }}</span>
          <span class="muted two-lines">{{ scope(entry) }}</span>
          <span class="muted clipped"
            >#{{ entry.id }} · {{ dates.format(new Date(entry.createdAt)) }}</span
          >
          <span class="status" :class="entry.status">{{ statusText(entry) }}</span>
        </button>
        <div class="actions">
          <template v-if="entry.id === navigation.experimentId">
            <IconButton :icon="Pencil" label="Rename or add a note" @click="annotated = entry" />
            <IconButton :icon="Repeat" label="Open as a preset" @click="openAsPreset(entry.id)" />
          </template>
          <IconButton
            v-if="entry.status !== 'running' && !entry.runsElsewhere"
            :icon="Trash"
            :label="`Delete experiment ${entry.id}`"
            @click="store.remove(entry)"
          />
        </div>
      </li>
    </ul>
    <AnnotationDialog v-if="annotated" :entry="annotated" @close="annotated = undefined" />
  </div>
</template>

<style scoped>
.history {
  display: flex;
  flex-direction: column;
  min-height: 0;
  border-right: 1px solid var(--border);
}
.field,
p {
  padding: 8px 8px 0;
}
ul {
  padding: 8px;
  overflow-y: auto;
}
li {
  position: relative;
  margin-bottom: 2px;
}
.entry {
  display: grid;
  width: 100%;
  padding: 8px 10px;
  border-radius: var(--radius);
}
.entry span {
  font-size: 12px;
}
.two-lines {
  display: -webkit-box;
  overflow: hidden;
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
.entry:hover {
  background: var(--surface-muted);
}
.entry[aria-current='true'] {
  background: var(--accent-soft);
}
.status {
  padding-right: 20px;
}
[aria-current='true'] .status {
  padding-right: 76px;
}
.done {
  color: var(--success);
}
.running {
  color: var(--accent);
}
.unfinished {
  color: var(--warning);
}
.failed {
  color: var(--danger);
}
.actions {
  display: flex;
  position: absolute;
  right: 2px;
  bottom: 2px;
}
</style>
