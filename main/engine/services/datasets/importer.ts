import type { ImportPreview, ReadProgress } from '#core/api/library-types'
import { quoted } from '#core/base/text'
import { withAnswer } from '#core/data/answers'
import { differingOptions } from '#core/data/column-positions'
import type { ReadOptions } from '#core/data/options'
import { addressesOf, sourceOf } from '#core/experiment/preset/source-files'
import type { DatasetReference } from '#core/experiment/preset/types'
import { datasetName } from '#engine/files/sources'
import type { WorkerPool } from '#engine/pool/pool'
import type { StoredDataset } from '#engine/store/datasets'
import type { Store } from '#engine/store/store'
import type { TaskInput, TaskKind, TaskOutput } from '#engine/tasks/catalogue'
import type { Interim } from '#engine/tasks/context'
import { addressOf } from '#engine/tasks/snapshot-cache'
import { stampOnDisk } from './source-changes'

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
    private readonly onProgress: (progress: ReadProgress) => void,
  ) {}

  /** Has a worker do the task. `name` is what it reads. */
  async run<Kind extends TaskKind>(
    kind: Kind,
    input: TaskInput<Kind>,
    name: string,
  ): Promise<TaskOutput<Kind>> {
    let isShown = false
    const onInterim = (message: Interim): void => {
      if ('chunk' in message) this.store.snapshots.addChunk(message.chunk)
      if (!('share' in message)) return
      isShown = true
      this.onProgress({ name, share: message.share })
    }
    try {
      return await this.pool.run({ kind, input, label: `Reading ${name}`, onInterim })
    } finally {
      if (isShown) this.onProgress({ name, share: 1 })
    }
  }

  expand(reference: DatasetReference): Promise<TaskOutput<'reading.expand'>> {
    return this.run('reading.expand', reference, datasetName(reference.path))
  }

  peek(reference: DatasetReference): Promise<TaskOutput<'reading.peek'>> {
    return this.run('reading.peek', reference, datasetName(reference.path))
  }

  preview(reference: DatasetReference): Promise<ImportPreview> {
    return this.run('reading.preview', reference, datasetName(reference.path))
  }

  async read(reference: DatasetReference): Promise<StoredDataset> {
    const { path, ...options } = sourceOf(reference)
    const name = reference.name ?? datasetName(path)
    // Taken first, so that an edit during the reading counts as a change.
    const states = addressesOf(reference).map((file) => ({ file, before: stampOnDisk(file) }))
    const { record, ...description } = await this.run(
      'reading.snapshot',
      { path, ...options },
      name,
    )
    this.store.snapshots.complete(record)
    for (const { file, before } of states) {
      if (before) this.store.stamps.set({ path: file, snapshot: record.id }, before)
    }
    return { name, path, options, snapshot: record.id, ...description }
  }

  /** Whether the data set has the values that the reference records, if it records any. */
  hasRecordedHash({ snapshot }: StoredDataset, { hash }: DatasetReference): boolean {
    return hash === undefined || hash === this.store.snapshots.dataHash(snapshot)
  }

  hashWarnings(dataset: StoredDataset, reference: DatasetReference): string[] {
    if (this.hasRecordedHash(dataset, reference)) return []
    return [
      `The data set ${quoted(dataset.name)} (${dataset.path}) does not have the hash that the preset records. Its values, their order or its reading options differ, so its numbers may too.`,
    ]
  }

  /** Only a change to how the cells are read needs the file again. */
  async withOptions(dataset: StoredDataset, options: ReadOptions): Promise<StoredDataset> {
    const { name, path, snapshot } = dataset
    const reference = { path, ...options }
    if (needsFile(dataset, options)) return { ...(await this.read(reference)), name }
    const input = { ...addressOf(dataset), reference }
    return { name, path, options, snapshot, ...(await this.run('datasets.describe', input, name)) }
  }
}
