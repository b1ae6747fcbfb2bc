<script setup lang="ts">
import X from '@vicons/tabler/es/X'
import { NButton } from 'naive-ui'
import { computed, ref, useTemplateRef } from 'vue'
import { toOutcome } from '#core/base/errors'
import { call } from '../../bridge'
import IconButton from '../../components/IconButton.vue'
import { without } from './choices'
import type { ImportSession } from './session'

const { session, ticket } = defineProps<{ session: ImportSession; ticket: number }>()
const picker = useTemplateRef('picker')
const fileName = computed(() => session.testFile?.split(/[\\/]/).at(-1))
const problem = ref('')

/** The dialog covers the window's notices, so a failure is shown here. */
async function attempt(work: () => Promise<void>): Promise<void> {
  const outcome = await toOutcome(work)
  problem.value = outcome.ok ? '' : outcome.problem.message
}

async function pick(): Promise<void> {
  const picked = await call('imports.pickTest', { ticket })
  if (!picked) return
  // A fold column also says which rows are tested.
  if (session.options.fold !== undefined) session.change((old) => without(old, ['fold']))
  session.setTestFile(picked.test)
}

async function remove(): Promise<void> {
  await call('imports.removeTest', { ticket })
  picker.value?.$el.focus()
  session.setTestFile(undefined)
}
</script>

<template>
  <div role="group" aria-label="Test file">
    <span class="field-label" aria-hidden="true">Test file</span>
    <div class="file">
      <NButton
        ref="picker"
        size="small"
        class="picker"
        :title="session.testFile ?? 'A file with the same columns and classes, to test on'"
        @click="attempt(pick)"
      >
        <span class="clipped">{{ fileName ?? 'Choose a test file…' }}</span>
      </NButton>
      <IconButton v-if="fileName" label="Remove the test file" :icon="X" @click="attempt(remove)" />
    </div>
    <p v-if="problem" class="field-note problem" role="alert">{{ problem }}</p>
  </div>
</template>

<style scoped>
.file {
  display: flex;
  gap: 2px;
}
.picker {
  flex: 1;
  min-width: 0;
}
.picker .clipped {
  line-height: 1.5;
}
</style>
