<script setup lang="ts">
import { NButton } from 'naive-ui'
import { computed, ref, watch } from 'vue'
import type { ImportRequest } from '#core/api/library-types'
import type { Answer } from '#core/base/findings/answers'
import { quoted } from '#core/base/text'
import { withPositions } from '#core/data/column-positions'
import { call } from '../../bridge'
import ModalDialog from '../../components/ModalDialog.vue'
import ClassBalance from '../ClassBalance.vue'
import ReadingProgress from '../ReadingProgress.vue'
import DoubtList from '../findings/DoubtList.vue'
import FindingList from '../findings/FindingList.vue'
import ClassFields from './ClassFields.vue'
import ImportOutcome from './ImportOutcome.vue'
import PreviewPane from './PreviewPane.vue'
import ReadingFields from './ReadingFields.vue'
import SplitFields from './SplitFields.vue'
import { withChosenAnswer, withGuessing } from './choices'
import { useImports } from './imports'
import { FORMAT_NAMES } from './reading-names'
import { useImportSession } from './session'
import { missingSide } from './sides'

const { request } = defineProps<{ request: ImportRequest }>()
const imports = useImports()
const session = useImportSession(request, (options) =>
  call('imports.preview', { ticket: request.ticket, options }),
)

const summary = computed(() => session.table?.summary)
const hasFindings = computed(
  () => summary.value && summary.value.doubts.length + summary.value.cautions.length > 0,
)
const isBusy = computed(() => session.isWorking || imports.isOpening)
/** Only what has been shown can be opened. */
const canOpen = computed(() => summary.value && !isBusy.value && !missingSide(session.options))

const changes = computed(() => [
  'This is the file as it is now. Apply replaces the stored copy with it.',
  ...(request.changes?.misfits ?? []),
  ...(request.changes?.notes ?? []),
])

const refusal = ref<string | null>(null)
const error = computed(() => refusal.value ?? session.preview?.error)
watch(
  () => session.preview,
  () => (refusal.value = null),
)

function answer(chosen: Answer): void {
  const { table, columnNames } = session
  if (!table) return
  session.change((old) => withChosenAnswer(old, withPositions(chosen, columnNames), table.summary))
}

async function open(): Promise<void> {
  if (canOpen.value) refusal.value = await imports.confirm(request, session.options)
}
</script>

<template>
  <ModalDialog
    :title="`${request.isEdit ? 'Reading options for' : 'Import'} ${quoted(request.name)}`"
    fills-window
    :aria-busy="isBusy"
    @submit="open"
    @cancel="imports.skip([request])"
  >
    <template #beside-title>
      <span v-if="summary" class="tag">{{ FORMAT_NAMES[summary.reading.format] }}</span>
      <!-- The focus starts here: on a button, an early Enter would skip the file. -->
      <span class="muted clipped path" tabindex="-1" autofocus :title="request.path">
        {{ request.path }}
      </span>
      <NButton size="small" quaternary :disabled="!session.canUndo" @click="session.undo()">
        Undo
      </NButton>
      <NButton
        size="small"
        quaternary
        title="Drop every choice"
        @click="session.change(() => ({}))"
      >
        Detect afresh
      </NButton>
    </template>
    <fieldset class="body" :disabled="imports.isOpening">
      <template v-if="session.preview">
        <FindingList v-if="request.changes" class="changes" kind="Warnings" :findings="changes" />
        <ReadingFields :session="session" />
        <p v-if="error" class="cautions error" role="alert">{{ error }}</p>
        <div
          v-if="summary"
          :class="['findings', { 'visually-hidden': !hasFindings }]"
          :tabindex="summary.cautions.length > 0 ? 0 : undefined"
        >
          <DoubtList
            :outcomes="summary"
            :is-busy="session.isWorking"
            @answer="answer"
            @guess="(isOn) => session.change((old) => withGuessing(old, isOn))"
          />
          <FindingList kind="Cautions" :findings="summary.cautions" />
        </div>
        <div class="panes">
          <ClassFields
            v-if="session.columnNames.length > 0 || session.testFile"
            class="classes"
            :session="session"
          >
            <template #splits><SplitFields :session="session" :ticket="request.ticket" /></template>
            <ClassBalance v-if="summary" :summary="summary" />
          </ClassFields>
          <PreviewPane class="preview" :session="session" :preview="session.preview" />
        </div>
      </template>
    </fieldset>
    <div class="status">
      <ImportOutcome :session="session" />
      <ReadingProgress v-if="isBusy" class="progress" />
    </div>
    <template #actions>
      <div v-if="imports.others.length > 0" class="panel-title queue">
        <span class="muted">{{ imports.others.length }} more waiting</span>
        <NButton size="small" @click="imports.openAsDetected(imports.others)">
          Open the rest as detected
        </NButton>
        <NButton size="small" @click="imports.skip(imports.others)">Skip the rest</NButton>
      </div>
      <NButton :disabled="imports.isOpening" @click="imports.skip([request])">
        {{ imports.others.length > 0 ? 'Skip' : 'Cancel' }}
      </NButton>
      <NButton type="primary" attr-type="submit" :disabled="!canOpen">
        {{ request.isEdit ? 'Apply' : 'Open' }}
      </NButton>
    </template>
  </ModalDialog>
</template>

<style scoped>
.path {
  flex: 1;
  outline: none;
}
.body {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 10px;
  min-height: 0;
}
.error {
  flex: none;
  max-height: 18vh;
  overflow-y: auto;
  background: var(--danger-soft);
  font-size: inherit;
}
.changes {
  flex: none;
  max-height: 18vh;
  overflow-y: auto;
}
.findings {
  display: grid;
  flex: none;
  gap: 6px;
  max-height: 24vh;
  overflow-y: auto;
}
.panes {
  display: flex;
  flex: 1;
  gap: 18px;
  min-height: 0;
}
.classes {
  flex: 0 0 330px;
}
.preview {
  flex: 1;
}
.status {
  display: flex;
  justify-content: space-between;
  gap: 16px;
}
.progress {
  flex: 0 0 300px;
}
.queue {
  margin-right: auto;
}
</style>
