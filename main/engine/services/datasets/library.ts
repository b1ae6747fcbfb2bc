import { basename, dirname, join } from 'node:path'
import type { Distribution, Profile, Projection } from '#core/analysis/profile/types'
import type { DatasetEntry } from '#core/api/library-types'
import { InputError } from '#core/base/errors'
import { distinctNames } from '#core/base/text'
import { withPositions } from '#core/data/column-positions'
import type { ReadOptions } from '#core/data/options'
import type { DatasetDetail, ResampleReport } from '#core/data/summary-types'
import { parseSampler } from '#core/experiment/preset/parse'
import { addressesOf } from '#core/experiment/preset/source-files'
import type { DatasetReference } from '#core/experiment/preset/types'
import { DEFAULT_SEED } from '#core/experiment/preset/validation'
import type { SourceChange } from '#core/report/wording/storage'
import { addressAfterMove, exampleAt, sourceExists } from '#engine/files/sources'
import type { OpenedDataset, StoredDataset } from '#engine/store/datasets'
import type { Store } from '#engine/store/store'
import { PresetSync } from './preset-sync'
import { needsFile, type Importer } from './importer'
import { sourceChanges } from './source-changes'
import { named, namedOn, openAs, storedLayout, withClassNamed } from './stored-choices'

export function referenceTo({ path, options }: StoredDataset): DatasetReference {
  return { path, ...options }
}

/** The page cannot name a path, so its options get the test file that the engine holds, or none. */
export function withTest(options: ReadOptions, test: string | undefined): ReadOptions {
  const own = { ...options, test }
  if (test === undefined) delete own.test
  return own
}

/** Where each file is now that the user has picked the first one that is missing. */
export function movedFiles(reference: DatasetReference, picked: string): Map<string, string> {
  const missing = addressesOf(reference).filter((address) => !sourceExists(address))
  const [first = reference.path, ...others] = missing
  const found = addressAfterMove(first, picked)
  const beside = others.map((other) => [other, join(dirname(found), basename(other))] as const)
  return new Map([[first, found], ...beside])
}

/** The data sets that the user has opened. */
export class DatasetLibrary {
  readonly presets: PresetSync

  constructor(
    private readonly store: Store,
    private readonly importer: Importer,
  ) {
    this.presets = new PresetSync(store, importer)
  }

  entryOf(dataset: OpenedDataset): DatasetEntry {
    const { id, name, path, options, summary } = named(this.store, dataset)
    const { origin = 'file', description = '' } = exampleAt(path) ?? {}
    return { id, name, path, origin, description, options, summary }
  }

  list(): DatasetEntry[] {
    return this.store.datasets.list().map((dataset) => this.entryOf(dataset))
  }

  stored(ids: number[]): OpenedDataset[] {
    return ids.map((id) => {
      const dataset = this.store.datasets.get(id)
      if (!dataset) throw new InputError('That data set is no longer open. Open its file again.')
      return named(this.store, dataset)
    })
  }

  /** For options from the page. Changes nothing, and answers null, if that would take in an edit. */
  async update(id: number, given: ReadOptions): Promise<DatasetEntry | null> {
    const [dataset] = this.stored([id])
    const options = namedOn(this.store, dataset, withTest(given, dataset.options.test))
    if (needsFile(dataset, options) && this.isOutdated(dataset)) return null
    if (options.encoding === dataset.options.encoding) return this.setOptions(id, options)
    // Another encoding spells the names otherwise.
    const { columnNames } = storedLayout(this.store, dataset)
    return this.setOptions(id, withPositions(options, columnNames))
  }

  /** `options.test` is read, so it must not come from the page. */
  async setOptions(id: number, options: ReadOptions): Promise<DatasetEntry> {
    const [dataset] = this.stored([id])
    const isAlike = !needsFile(dataset, namedOn(this.store, dataset, options))
    const wanted = isAlike ? namedOn(this.store, dataset, options) : options
    return this.entryOf(await this.keep(await this.importer.withOptions(dataset, wanted), id))
  }

  detail(id: number): Promise<DatasetDetail> {
    const [dataset] = this.stored([id])
    return this.importer.ask('detail', this.importer.addressOf(dataset), dataset.name)
  }

  profile(id: number): Promise<Profile> {
    const [dataset] = this.stored([id])
    return this.importer.ask('profile', this.importer.addressOf(dataset), dataset.name)
  }

  distributions(id: number, first: number, count: number): Promise<Distribution[]> {
    const [dataset] = this.stored([id])
    const input = { ...this.importer.addressOf(dataset), first, count }
    return this.importer.ask('distributions', input, dataset.name)
  }

  projection(id: number, steps: unknown[]): Promise<Projection> {
    const [dataset] = this.stored([id])
    const samplers = steps.map((step) => parseSampler(step, 'The sampler'))
    const input = { ...this.importer.addressOf(dataset), samplers }
    return this.importer.ask('projection', input, dataset.name)
  }

  saveResampled(id: number, steps: unknown[], out: string): Promise<ResampleReport> {
    const [dataset] = this.stored([id])
    const samplers = steps.map((step) => parseSampler(step, 'The sampler'))
    const request = { samplers, seed: DEFAULT_SEED, out, source: dataset.path }
    return this.importer.ask(
      'resample',
      { ...this.importer.addressOf(dataset), request },
      dataset.name,
    )
  }

  changes(): SourceChange[] {
    return sourceChanges(this.store, this.store.datasets.list())
  }

  /** Whether its file has been edited since it was read. */
  isOutdated(dataset: StoredDataset): boolean {
    return sourceChanges(this.store, [dataset]).at(0)?.kind === 'modified'
  }

  footprint(id: number): number | null {
    return this.store.footprints.ofDataset(id)
  }

  remove(id: number): void {
    const [dataset] = this.stored([id])
    this.presets.rename(dataset, { path: dataset.path, ...withClassNamed(this.store, dataset) })
    this.store.datasets.remove(id)
    this.store.snapshots.release([dataset.snapshot])
  }

  find(reference: DatasetReference): OpenedDataset | undefined {
    return openAs(this.store, reference)
  }

  /** The file's open data sets, the latest first. */
  from(path: string): OpenedDataset[] {
    return this.store.datasets
      .from(path)
      .map((dataset) => named(this.store, dataset))
      .reverse()
  }

  /**
   * It takes the place of the data set that it `succeeds`, or else of one with the same path and
   * options. Saved presets follow, and experiments keep the copy that they used.
   */
  async keep(read: StoredDataset, succeeds?: number): Promise<OpenedDataset> {
    const dataset = named(this.store, read)
    const reference = referenceTo(dataset)
    const earlier = succeeds === undefined ? this.find(reference) : this.stored([succeeds])[0]
    if (!earlier) {
      const taken = this.store.datasets.names()
      const name = distinctNames([...taken, dataset.name])[taken.length]
      return this.store.datasets.save({ ...dataset, name }, null)
    }
    // A preset's positions are read through the earlier copy, so it is released last.
    await this.presets.follow(earlier, reference)
    const saved = this.store.datasets.save({ ...dataset, name: earlier.name }, earlier.id)
    this.store.snapshots.release([earlier.snapshot])
    return saved
  }
}
