<!-- Shows nothing unless the background task is under way. -->
<script setup lang="ts">
import { NButton } from 'naive-ui'
import { computed } from 'vue'
import { call } from '../bridge'
import { formatDuration } from '../format'
import { useBackgroundTasks } from '../stores/background-tasks'
import { attempt } from '../stores/problems'

const { name } = defineProps<{ name: string }>()
const tasks = useBackgroundTasks()
const task = computed(() => tasks.running.get(name))
</script>

<template>
  <div v-if="task" class="task">
    <span>{{ name }}…</span>
    <progress v-if="task.done > 0" :value="task.done" :max="task.total" :aria-label="name" />
    <progress v-else :aria-label="name" />
    <span v-if="task.secondsLeft !== null" class="muted">
      About {{ formatDuration(task.secondsLeft) }} left
    </span>
    <NButton size="small" @click="attempt(() => call('app.cancelTask', { name }))">Cancel</NButton>
  </div>
</template>

<style scoped>
.task {
  display: flex;
  align-items: center;
  gap: 12px;
  white-space: nowrap;
}
progress {
  flex: 1;
}
</style>
