<!-- Offers a diagnostic that trains, and shows its progress. The slot explains it. -->
<script setup lang="ts">
import { NButton } from 'naive-ui'
import EmptyState from '../../components/EmptyState.vue'
import TaskProgressBar from '../../components/TaskProgressBar.vue'
import { useBackgroundTasks } from '../../stores/background-tasks'

defineProps<{ title: string; action: string; task: string }>()
defineEmits<{ start: [] }>()
const tasks = useBackgroundTasks()
</script>

<template>
  <EmptyState :title="title" class="prompt">
    <slot />
    <template #actions>
      <TaskProgressBar v-if="tasks.running.has(task)" :name="task" class="bar" />
      <NButton v-else type="primary" @click="$emit('start')">{{ action }}</NButton>
    </template>
  </EmptyState>
</template>

<style scoped>
.prompt {
  min-height: 320px;
}
.bar {
  width: 520px;
}
</style>
