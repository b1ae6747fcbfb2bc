import { computed, onScopeDispose, reactive, ref, shallowRef, watch } from 'vue'
import type { ImportPreview, ImportRequest } from '#core/api/library-types'
import { toProblem } from '#core/base/errors'
import { withPositions } from '#core/data/column-positions'
import type { ReadOptions } from '#core/data/options'
import type { DatasetDetail, DatasetSummary } from '#core/data/summary-types'
import { without } from './choices'
import { missingSide } from './sides'

/** A read takes seconds for a large file, so none starts while the user is still typing. */
const PAUSE_MILLISECONDS = 200

/** One file's options, and a preview that follows them. */
export interface ImportSession {
  readonly options: ReadOptions
  /** The latest answer. While `isWorking` it is of earlier options, which are `previewed`. */
  readonly preview: ImportPreview | undefined
  readonly previewed: ReadOptions
  /** The preview, unless reading failed. */
  readonly table: { summary: DatasetSummary; detail: DatasetDetail } | undefined
  readonly columnNames: string[]
  readonly isWorking: boolean
  /** Whether the columns or the labels on the screen may not be those that are being read. */
  readonly areColumnsStale: boolean
  readonly areLabelsStale: boolean
  readonly canUndo: boolean
  /** Its path. The engine holds it beside the options, so it is no part of what is undone. */
  readonly testFile: string | undefined
  setTestFile(path: string | undefined): void
  change(next: (options: ReadOptions) => ReadOptions): void
  undo(): void
}

export function useImportSession(
  request: ImportRequest,
  read: (options: ReadOptions) => Promise<ImportPreview>,
): ImportSession {
  const { test, ...starting } = request.options
  const testFile = ref(test)
  const history = shallowRef<ReadOptions[]>([starting])
  const chosen = computed(() => history.value[history.value.length - 1])
  /** Half-made sides cannot be read, so they wait. */
  const readable = computed(() =>
    missingSide(chosen.value) ? without(chosen.value, ['positive', 'negative']) : chosen.value,
  )
  const preview = shallowRef<ImportPreview>()
  const answered = shallowRef<ReadOptions>(starting)
  const isWorking = ref(true)

  let timer: ReturnType<typeof setTimeout> | undefined
  let latest = 0
  /** Reads go one at a time, so that stale ones do not fill every worker. */
  let queue = Promise.resolve()

  async function refresh(turn: number, options: ReadOptions): Promise<void> {
    if (turn !== latest) return
    const answer = await read(options).catch((error: unknown): ImportPreview => {
      return { error: toProblem(error).message, lines: [], columnNames: [], sheets: [] }
    })
    if (turn !== latest) return
    preview.value = answer
    answered.value = options
    isWorking.value = false
  }

  function abandon(): void {
    latest++
    clearTimeout(timer)
  }

  function ask(): void {
    const [turn, options] = [latest, readable.value]
    queue = queue.then(() => refresh(turn, options))
  }

  watch(
    () => JSON.stringify([readable.value, testFile.value]),
    () => {
      abandon()
      isWorking.value = true
      timer = setTimeout(ask, PAUSE_MILLISECONDS)
    },
    { flush: 'sync' },
  )
  onScopeDispose(abandon)
  ask()

  const table = computed(() => (preview.value?.error === null ? preview.value : undefined))
  const columnNames = computed(() => {
    if (!preview.value) return []
    const known = preview.value.error === null ? preview.value.detail : preview.value
    return known.columnNames
  })
  const options = computed(() => withPositions(chosen.value, columnNames.value))
  const previewed = computed(() => withPositions(answered.value, columnNames.value))
  const isChanging = (...names: (keyof ReadOptions)[]): boolean =>
    names.some((name) => options.value[name] !== previewed.value[name])

  return reactive({
    options,
    preview,
    previewed,
    table,
    columnNames,
    isWorking,
    areColumnsStale: computed(() => isChanging('sheet', 'separator', 'header')),
    areLabelsStale: computed(() => isChanging('sheet', 'separator', 'header', 'encoding', 'class')),
    canUndo: computed(() => history.value.length > 1),
    testFile,
    setTestFile: (path: string | undefined) => void (testFile.value = path),
    change: (next: (options: ReadOptions) => ReadOptions) =>
      void (history.value = [...history.value, next(options.value)]),
    undo: () =>
      void (history.value = history.value.slice(0, Math.max(history.value.length - 1, 1))),
  })
}
