import type { ImportPreview, ReadProgress } from '#core/api/library-types'
import { toOutcome, unwrap, type Outcome } from '#core/base/errors'
import { TERMINAL } from '#core/base/voice'
import { wordFinding } from '#core/report/wording/findings'
import { quoted } from '#core/base/text'
import { withAnswer } from '#core/data/answers'
import { differingOptions } from '#core/data/column-positions'
import type { ReadOptions } from '#core/data/options'
import { viewOf } from '#core/data/study-rows'
import { addressesOf } from '#core/experiment/preset/source-files'
import type { DatasetReference } from '#core/experiment/preset/types'
import { stampOnDisk } from './source-changes'
import { datasetName } from '#engine/files/sources'
import type { StoredDataset } from '#engine/store/datasets'
import type { Store } from '#engine/store/store'
import type { WorkerPool } from '#engine/pool/pool'
import type { MappedSnapshot, TaskKind, Tasks } from '#engine/tasks/catalogue'

/** Where a data set is and how to read it, without what a preset only records about it. */
export function sourceOf(reference: DatasetReference): DatasetReference {
  const source = { ...reference }
  delete source.name
  delete source.hash
  return source
}

/** The choice of classes is applied to the stored copy, and so is keeping a column that is in doubt. */
export function needsFile({ options: own, summary }: StoredDataset, options: ReadOptions): boolean {
  // What the reader doubts is settled only by reading, even where the answer is `keep`.
  if (summary.reading.doubts.length > 0) return true
  const inDoubt = summary.doubts.flatMap(({ answers }) => answers.flatMap(({ keep = [] }) => keep))
  const keep = inDoubt.filter((column) => options.keep?.includes(column))
  const { positive, negative } = options
  return differingOptions({ ...withAnswer(own, { keep }), positive, negative }, options).length > 0
}

/** Has the workers read data sets, keeps their snapshots, and asks the workers about them. */
export class Importer {
  constructor(
    private readonly store: Store,
    private readonly pool: WorkerPool,
    private readonly onProgress: (progress: ReadProgress) => void = () => undefined,
  ) {}

  async ask<Kind extends TaskKind>(
    kind: Kind,
    input: Tasks[Kind]['input'],
    name: string,
  ): Promise<Tasks[Kind]['output']> {
    let isShown = false
    const outcome = await new Promise<Outcome<Tasks[Kind]['output']>>((onDone) =>
      this.pool.submit({
        task: { kind, input },
        label: `Reading ${name}`,
        onInterim: (message) => {
          if ('chunk' in message) return this.store.snapshots.addChunk(message.chunk)
          isShown = true
          this.onProgress({ name, share: message.share })
        },
        onDone,
      }),
    )
    if (isShown) this.onProgress({ name, share: 1 })
    return unwrap(outcome)
  }

  addressOf(dataset: StoredDataset): MappedSnapshot {
    return { databasePath: this.store.path, snapshot: dataset.snapshot, view: viewOf(dataset) }
  }

  expand(reference: DatasetReference): Promise<Tasks['expand']['output']> {
    return this.ask('expand', reference, datasetName(reference.path))
  }

  peek(reference: DatasetReference): Promise<Tasks['peek']['output']> {
    return this.ask('peek', reference, datasetName(reference.path))
  }

  preview(reference: DatasetReference): Promise<ImportPreview> {
    return this.ask('preview', reference, datasetName(reference.path))
  }

  async read(reference: DatasetReference): Promise<StoredDataset> {
    const { path, ...options } = sourceOf(reference)
    const name = reference.name ?? datasetName(path)
    // Taken first, so that an edit during the reading counts as a change.
    const states = addressesOf(reference).map((file) => ({ file, before: stampOnDisk(file) }))
    const { record, ...description } = await this.ask('import', { path, ...options }, name)
    this.store.snapshots.complete(record)
    for (const { file, before } of states) {
      if (before) this.store.stamps.set({ path: file, snapshot: record.id }, before)
    }
    return { name, path, options, snapshot: record.id, ...description }
  }

  /** Whether the data set has the values that the reference records, if it records any. */
  holds({ snapshot }: StoredDataset, { hash }: DatasetReference): boolean {
    return hash === undefined || hash === this.store.snapshots.dataHash(snapshot)
  }

  hashWarnings(dataset: StoredDataset, reference: DatasetReference): string[] {
    if (this.holds(dataset, reference)) return []
    return [
      `The data set ${quoted(dataset.name)} (${dataset.path}) does not have the hash that the preset records. Its values, their order or its reading options differ, so its numbers may too.`,
    ]
  }

  /** Reads every file and folder, or else throws the error of the first that fails. */
  async readAll(
    references: DatasetReference[],
    onNote?: (note: string) => void,
    onWarning = onNote,
  ): Promise<StoredDataset[]> {
    const inOrder = async <T, U>(items: T[], work: (item: T) => Promise<U>): Promise<U[]> =>
      (await Promise.all(items.map((item) => toOutcome(() => work(item))))).map(unwrap)
    const found = await inOrder(references, (reference) => this.expand(reference))
    for (const note of found.flatMap(({ notes }) => notes)) onNote?.(wordFinding(note, TERMINAL))
    const files = found.flatMap((one) => one.files)
    const datasets = await inOrder(files, (file) => this.read(file))
    const warnings = datasets.flatMap((dataset, at) => this.hashWarnings(dataset, files[at]))
    for (const warning of warnings) onWarning?.(warning)
    return datasets
  }

  /** Only a change to how the cells are read needs the file again. */
  async withOptions(dataset: StoredDataset, options: ReadOptions): Promise<StoredDataset> {
    const { name, path, snapshot } = dataset
    const reference = { path, ...options }
    if (needsFile(dataset, options)) return { ...(await this.read(reference)), name }
    const input = { ...this.addressOf(dataset), reference }
    return { name, path, options, snapshot, ...(await this.ask('describe', input, name)) }
  }
}
