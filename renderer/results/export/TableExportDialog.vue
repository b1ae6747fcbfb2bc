<script setup lang="ts">
import { NButton } from 'naive-ui'
import { computed, shallowRef, watch } from 'vue'
import { toProblem } from '#core/base/errors'
import { listed } from '#core/base/text'
import type { ExperimentResults } from '#core/experiment/results/types'
import { foreignLetters } from '#core/report/paper/latex-fonts'
import { chosenTables } from '#core/report/tables/chosen-tables'
import { renderTable } from '#core/report/tables/render-table'
import ModalDialog from '../../components/ModalDialog.vue'
import { useTable } from '../table/table-store'
import { useTableExport } from './export-store'
import { copyTables, FORMATS, saveTables, type Extension } from './save'
import TableExportOptions from './TableExportOptions.vue'
import TablePreview from './TablePreview.vue'

const props = defineProps<{ results: ExperimentResults }>()
defineEmits<{ close: [] }>()

const store = useTableExport()
store.subject = useTable().layout

/** Some choices have no table, such as tests on a metric that has no best value. */
const built = computed(() => {
  try {
    return { tables: chosenTables(props.results, store.choice), problem: '' }
  } catch (error) {
    return { tables: [], problem: toProblem(error).message }
  }
})
const caution = computed(() => {
  const { tables, problem } = built.value
  if (problem) return problem
  const letters = foreignLetters(renderTable(tables, 'latex'))
  if (letters.length === 0) return ''
  return `pdflatex shows some letters (${listed(letters, 4)}) as codes. Use XeLaTeX with a font that has them, as Export → Paper sets up. The other formats are not affected.`
})
const isReady = computed(() => built.value.tables.length > 0 && store.labelIsSafe)

// The app's own notices would lie behind the dialog.
const outcome = shallowRef({ text: '', isProblem: false })
watch(
  () => store.choice,
  () => (outcome.value = { text: '', isProblem: false }),
)

async function report(work: () => Promise<string>): Promise<void> {
  try {
    outcome.value = { text: await work(), isProblem: false }
  } catch (error) {
    outcome.value = { text: toProblem(error).message, isProblem: true }
  }
}

const save = (extension: Extension): Promise<void> =>
  report(async () => {
    const saved = await saveTables(
      built.value.tables,
      `${props.results.entry.name}-table`,
      extension,
    )
    return saved ? `Saved as ${saved.path}` : ''
  })

const copy = (): Promise<void> =>
  report(async () => {
    await copyTables(built.value.tables)
    return 'Copied. Paste it into a document or a spreadsheet.'
  })
</script>

<template>
  <ModalDialog title="Export a table" fills-window @cancel="$emit('close')">
    <div class="body">
      <TableExportOptions :results="results" />
      <div class="result">
        <p v-if="caution" class="cautions">{{ caution }}</p>
        <TablePreview :tables="built.tables" />
      </div>
    </div>
    <template #actions>
      <p role="status" class="dialog-status" :class="{ problem: outcome.isProblem }">
        {{ outcome.text }}
      </p>
      <NButton
        v-for="{ label, extension } in FORMATS"
        :key="extension"
        :aria-label="`Export as ${label}`"
        :disabled="!isReady"
        @click="save(extension)"
      >
        {{ label }}
      </NButton>
      <NButton type="primary" :disabled="!isReady" @click="copy">Copy</NButton>
      <NButton quaternary @click="$emit('close')">Close</NButton>
    </template>
  </ModalDialog>
</template>

<style scoped>
.body {
  display: flex;
  flex: 1;
  gap: 12px;
  min-height: 0;
}
.result {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 8px;
  min-width: 0;
}
</style>
