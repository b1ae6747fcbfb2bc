<!-- Above an experiment that is not simply done: its progress, or what is missing and what to do. -->
<script setup lang="ts">
import { NButton } from 'naive-ui'
import type { ExperimentEntry } from '#core/experiment/results/types'
import RunProgress from './RunProgress.vue'
import { formatCount } from '../format'
import { useRuns } from '../stores/runs'

defineProps<{ entry: ExperimentEntry }>()
const runs = useRuns()
</script>

<template>
  <RunProgress class="notice" :experiment="entry.id" />
  <p v-if="entry.runsElsewhere" class="notice banner unfinished" role="status">
    Another Ballast is running this experiment: {{ formatCount(entry.jobs.done) }} of
    {{ formatCount(entry.jobs.total) }} jobs are done.
  </p>
  <div v-else-if="entry.status === 'unfinished'" class="notice banner unfinished" role="status">
    <p>
      This experiment stopped after {{ formatCount(entry.jobs.done) }} of
      {{ formatCount(entry.jobs.total) }} jobs. Resuming runs only the rest.
    </p>
    <NButton size="small" type="primary" @click="runs.resume(entry.id)">Resume</NButton>
  </div>
  <div v-else-if="entry.status === 'failed'" class="notice banner failed" role="status">
    <p>
      {{ formatCount(entry.jobs.failed) }} of {{ formatCount(entry.jobs.total) }} jobs failed. Open
      a failed cell to see why.
    </p>
    <NButton size="small" @click="runs.resume(entry.id)">Try again</NButton>
  </div>
</template>

<style scoped>
.notice {
  flex: none;
  margin: 10px 16px 0;
}
.banner {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 12px;
  padding: 6px 6px 6px 12px;
  border-radius: var(--radius);
}
.unfinished {
  background: var(--warning-soft);
}
.failed {
  background: var(--danger-soft);
}
</style>
