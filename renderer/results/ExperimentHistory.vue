<script setup lang="ts">
import Trash from '@vicons/tabler/es/Trash'
import { counted } from '#core/base/text'
import type { ExperimentEntry } from '#core/experiment/results/types'
import IconButton from '../components/IconButton.vue'
import { useNavigation } from '../stores/navigation'
import { useResults } from './results-store'

defineProps<{ entries: ExperimentEntry[] }>()
const navigation = useNavigation()
const store = useResults()
const dates = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' })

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
  <ul class="history" aria-label="History of experiments">
    <li v-for="entry in entries" :key="entry.id">
      <button
        class="plain-button entry"
        :aria-current="entry.id === navigation.experimentId"
        :title="`${entry.name}: ${scope(entry)}`"
        @click="navigation.showResults(entry.id)"
      >
        <strong class="clipped">{{ entry.name }}</strong>
        <span class="muted scope">{{ scope(entry) }}</span>
        <span class="muted clipped"
          >#{{ entry.id }} · {{ dates.format(new Date(entry.createdAt)) }}</span
        >
        <span class="status" :class="entry.status">{{ statusText(entry) }}</span>
      </button>
      <IconButton
        v-if="entry.status !== 'running' && !entry.runsElsewhere"
        class="delete"
        :icon="Trash"
        :label="`Delete experiment ${entry.id}`"
        @click="store.remove(entry)"
      />
    </li>
  </ul>
</template>

<style scoped>
.history {
  padding: 8px;
  overflow-y: auto;
  border-right: 1px solid var(--border);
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
.scope {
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
.delete {
  position: absolute;
  right: 2px;
  bottom: 2px;
}
</style>
