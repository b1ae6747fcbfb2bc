import { defineStore } from 'pinia'
import { computed, reactive, ref, shallowRef, watch } from 'vue'
import type { DatasetEntry, ImportRequest, OpenReport, Side } from '#core/api/library-types'
import { quoted } from '#core/base/text'
import type { ReadOptions } from '#core/data/options'
import { roughSize, type SourceChange } from '#core/report/wording/storage'
import { call, listen, openDropped } from '../bridge'
import { showMerged } from '../results/sharing'
import { useNavigation } from '../stores/navigation'
import { attempt, showError, useNotices } from '../stores/problems'
import { confirmLoss } from '../stores/questions'
import { useStorage } from '../stores/storage'

/** The data sets that the user has opened. */
export const useDatasets = defineStore('datasets', () => {
  const navigation = useNavigation()
  const entries = shallowRef<DatasetEntry[]>([])
  /** Files that wait for the import dialog, in turn. */
  const pending = shallowRef<ImportRequest[]>([])
  const isLoaded = ref(false)
  const selectedId = ref<number>()
  const selected = computed(
    () => entries.value.find(({ id }) => id === selectedId.value) ?? entries.value.at(0),
  )
  const reads = ref(0)
  const isReading = computed(() => reads.value > 0)

  const changes = shallowRef<SourceChange[]>([])
  async function checkFiles(): Promise<void> {
    changes.value = await call('datasets.changes')
  }
  const storage = useStorage()
  watch([() => storage.returns, () => navigation.place], () => attempt(checkFiles))

  function changeOf({ name }: DatasetEntry): SourceChange['kind'] | undefined {
    return changes.value.find((change) => change.name === name)?.kind
  }

  async function refresh(): Promise<void> {
    entries.value = await call('datasets.list')
    isLoaded.value = true
    await checkFiles()
  }

  /** Does work that changes the list. Answers undefined if it fails. */
  async function change<T>(work: () => Promise<T>): Promise<T | undefined> {
    reads.value++
    const result = await attempt(work)
    await attempt(refresh)
    reads.value--
    return result
  }

  async function open(read: () => Promise<OpenReport | null>): Promise<void> {
    const report = await change(read)
    if (!report) return
    if (report.failures.length > 0) showError(report.failures.join('\n'))
    for (const text of report.notes ?? []) useNotices().show({ kind: 'offer', text })
    pending.value = [...pending.value, ...report.pending]
    if (report.merged) await showMerged(report.merged)
    if (report.opened.length === 0) return
    selectedId.value = report.opened[0].id
    // Experiments shows new data sets itself.
    if (navigation.place === 'results') navigation.go('data')
  }

  const updating = reactive(new Set<number>())
  async function update({ id, name }: DatasetEntry, options: ReadOptions): Promise<void> {
    updating.add(id)
    const needsChangedFile = (await change(() => call('datasets.update', { id, options }))) === null
    const question = {
      title: `The file of ${quoted(name)} has changed`,
      text: 'This choice needs the file to be read again, which also takes in its changes. Earlier results keep their copy.',
      action: 'Read again',
    }
    if (needsChangedFile && (await confirmLoss(question))) {
      await open(() => call('datasets.reread', { id, options }))
    }
    updating.delete(id)
  }

  async function remove(entry: DatasetEntry): Promise<void> {
    const { id, name } = entry
    const bytes = await attempt(() => call('datasets.footprint', { id }))
    if (bytes === undefined) return
    const copy = bytes === null ? '' : `, and its stored copy (${roughSize(bytes)}) is deleted`
    const isLast = bytes !== null && changeOf(entry) !== undefined
    const rest = isLast
      ? 'Its file has changed or gone since, so this may be the last copy of these values.'
      : 'Its file and the results that used it are kept.'
    const agreed = await confirmLoss({
      title: `Remove ${quoted(name)}?`,
      text: `It leaves this list${copy}. ${rest}`,
      action: 'Remove',
    })
    if (agreed) await change(() => call('datasets.remove', { id }))
  }

  listen('opened', (report) => void open(async () => report))

  return {
    entries,
    changes,
    pending,
    isLoaded,
    isReading,
    selectedId,
    selected,
    refresh,
    open,
    update,
    remove,
    changeOf,
    isUpdating: ({ id }: DatasetEntry) => updating.has(id),
    reread: ({ id }: DatasetEntry) => open(() => call('datasets.reread', { id })),
    locate: ({ id }: DatasetEntry) => open(() => call('datasets.locate', { id })),
    pick: (kind: 'files' | 'folder') => open(() => call('datasets.pick', { kind })),
    drop: (files: File[]) => open(() => openDropped(files)),
    addExamples: () => open(() => call('datasets.addExamples')),
    openOfPreset: (name: string, side?: Side) =>
      change(() => call('datasets.openOfPreset', { name, side })),
  }
})
