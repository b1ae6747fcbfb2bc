<script setup lang="ts">
import { BACKGROUND_TASKS } from '#core/api/background-tasks'
import { NButton } from 'naive-ui'
import type { Request } from '#core/api/calls'
import { counted } from '#core/base/text'
import { call } from '../../bridge'
import TaskProgressBar from '../../components/TaskProgressBar.vue'
import ModelFacts from '../../scoring/ModelFacts.vue'
import { useScoring } from '../../scoring/scoring-store'
import { useBackgroundTasks } from '../../stores/background-tasks'
import { announce, attempt } from '../../stores/problems'

const { cell } = defineProps<{ cell: Request<'models.train'>; rows: number }>()
const scoring = useScoring()
const tasks = useBackgroundTasks()

async function train(): Promise<void> {
  const model = await call('models.train', cell)
  if (!model) return
  scoring.adopt(model)
  announce(`Saved the model as ${model.path}`)
}
</script>

<template>
  <section class="panel">
    <h2>Use the model</h2>
    <p class="muted">
      Fits the method on all {{ counted(rows, 'row') }}, and saves it with its threshold. Judge it
      by the results table: scoring these same rows would flatter it.
    </p>
    <div class="panel-title">
      <NButton
        type="primary"
        :disabled="tasks.running.has(BACKGROUND_TASKS.training)"
        @click="attempt(train)"
        >Train and save…</NButton
      >
      <NButton @click="scoring.show">Score a file…</NButton>
    </div>
    <TaskProgressBar :name="BACKGROUND_TASKS.training" />
    <template v-if="scoring.model">
      <h3>The model in use</h3>
      <ModelFacts :model="scoring.model" />
    </template>
  </section>
</template>
