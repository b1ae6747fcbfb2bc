<script setup lang="ts">
import { NButton } from 'naive-ui'
import { computed } from 'vue'
import { formatCount, formatDuration } from '../format'
import { jobsEnded, useRuns } from '../stores/runs'

const props = defineProps<{ experiment: number }>()
const runs = useRuns()

const run = computed(() => runs.running.find(({ experiment }) => experiment === props.experiment))
const ended = computed(() => (run.value ? jobsEnded(run.value) : 0))
const timeLeft = computed(() => {
  const seconds = run.value?.secondsLeft ?? null
  return seconds === null ? 'Estimating the time left…' : `About ${formatDuration(seconds)} left`
})
</script>

<template>
  <section v-if="run" class="run panel" aria-label="Run progress">
    <div class="status">
      <strong>{{ formatCount(ended) }} of {{ formatCount(run.jobs.total) }} jobs</strong>
      <span v-if="run.jobs.reused > 0" class="muted">
        {{ formatCount(run.jobs.reused) }} reused
      </span>
      <span v-if="run.jobs.failed > 0" class="problem">
        {{ formatCount(run.jobs.failed) }} failed
      </span>
      <span class="muted push-right">{{ timeLeft }}</span>
      <NButton size="small" @click="runs.cancel(experiment)">Cancel</NButton>
    </div>
    <progress :value="ended" :max="run.jobs.total" aria-label="Jobs finished" />
    <ol class="workers" aria-label="Workers">
      <li v-for="(worker, index) in run.workers" :key="index" :class="{ busy: worker.job }">
        <span class="muted">Worker {{ index + 1 }}</span>
        <span class="clipped">{{ worker.job ?? 'idle' }}</span>
      </li>
    </ol>
  </section>
</template>

<style scoped>
.run {
  display: grid;
  gap: 8px;
  padding: 12px 16px;
  font-variant-numeric: tabular-nums;
}
.status {
  display: flex;
  align-items: center;
  gap: 12px;
}
.workers {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(340px, 1fr));
  gap: 2px 16px;
  max-height: 88px;
  overflow-y: auto;
  font-size: 12px;
}
.workers li {
  display: flex;
  align-items: center;
  gap: 6px;
  white-space: nowrap;
}
.workers li::before {
  content: '';
  flex: none;
  width: 7px;
  height: 7px;
  border-radius: 50%;
  background: var(--border-strong);
}
.workers .busy::before {
  background: var(--success);
}
</style>
