<script setup lang="ts">
import PlayerPlay from '@vicons/tabler/es/PlayerPlay'
import { NButton } from 'naive-ui'
import { computed } from 'vue'
import { counted } from '#core/base/text'
import type { PlanVerdict } from '#core/api/library-types'
import type { Validation } from '#core/experiment/preset-types'
import { inControlWords } from '../control-wording'
import { formatCount } from '../format'
import { useDraft } from './draft'
import { formFault } from './form-fault'
import { useLaunch } from './launch'

const launch = useLaunch()
const draft = useDraft()

const cautions = computed(() => [
  ...draft.unopened.map((failure) => `Left out of a run, and of the preset if saved: ${failure}`),
  ...(launch.verdict?.ok ? launch.verdict.value.warnings : []),
])

const refusal = computed(() => {
  if (launch.verdict?.ok !== false) return ''
  return formFault(draft.preset) ?? launch.verdict.problem.message
})

function describeFolds(validation: Validation): string {
  if (validation.kind === 'predefined') return 'the published folds'
  return validation.kind === 'holdout' ? '1 split' : counted(validation.folds, 'fold')
}

function describeSize({ methods, jobs, fits }: PlanVerdict): string {
  const { validation } = draft.preset
  const factors = [
    counted(draft.ticked.length, 'data set'),
    counted(methods, 'method'),
    describeFolds(validation),
    ...(validation.repeats > 1 ? [counted(validation.repeats, 'repeat')] : []),
  ]
  const inner = fits > jobs ? `, or up to ${formatCount(fits)} fits with the inner folds` : ''
  return `${factors.join(' × ')} = ${formatCount(jobs)} ${jobs === 1 ? 'job' : 'jobs'}${inner}`
}
</script>

<template>
  <footer>
    <ul v-if="cautions.length > 0" class="cautions" aria-label="Warnings">
      <li v-for="caution in cautions" :key="caution">{{ inControlWords(caution) }}</li>
    </ul>
    <div class="launch">
      <p v-if="launch.verdict?.ok" class="muted" aria-live="polite">
        {{ describeSize(launch.verdict.value) }}
      </p>
      <p v-else :class="draft.ticked.length > 0 ? 'problem' : 'muted'" aria-live="polite">
        {{ refusal }}
      </p>
      <NButton type="primary" class="run" :disabled="!launch.canRun" @click="launch.run()">
        <template #icon><PlayerPlay class="icon" aria-hidden="true" /></template>
        Run
      </NButton>
    </div>
  </footer>
</template>

<style scoped>
footer {
  display: grid;
  gap: 8px;
  padding: 10px 20px;
  border-top: 1px solid var(--border);
  background: var(--surface);
}
.cautions {
  max-height: 20vh;
  overflow-y: auto;
}
.launch {
  display: flex;
  align-items: center;
  gap: 16px;
}
p {
  flex: 1;
  overflow-wrap: anywhere;
}
.run {
  width: 104px;
}
</style>
