import { defineStore } from 'pinia'
import { shallowReactive } from 'vue'
import type { TaskProgress } from '#core/api/background-tasks'
import { listen } from '../bridge'

/** The background tasks that are under way, by name. */
export const useBackgroundTasks = defineStore('background-tasks', () => {
  const running = shallowReactive(new Map<string, TaskProgress>())
  listen('task', (progress) => {
    if (progress.isRunning) running.set(progress.name, progress)
    else running.delete(progress.name)
  })
  return { running }
})
