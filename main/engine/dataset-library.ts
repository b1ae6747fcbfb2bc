import { basename, dirname, join } from 'node:path'
import type { DatasetEntry } from '#core/api/library-types'
import type { SourceChange } from '#core/api/storage-types'
import { InputError } from '#core/base/errors'
import { hashValue } from '#core/base/hash'
import { distinctNames } from '#core/base/text'
import type { ReadOptions } from '#core/data/options'
import type { DatasetDetail, ResampleReport } from '#core/data/summary-types'
import { addressesOf, withAddresses } from '#core/experiment/source-files'
import type { DatasetReference } from '#core/experiment/preset-types'
import { parseSampler } from '#core/experiment/preset'
import { DEFAULT_SEED } from '#core/experiment/validation'
import type { Distribution, Profile, Projection } from '#core/profile/types'
import { sourceOf, type Importer } from './importer'
import { sourceChanges } from './source-changes'
import { addressAfterMove, exampleAt, sourceExists } from './sources'
import type { OpenedDataset, StoredDataset } from './store/datasets'
import type { Store } from './store/store'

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
function movedFiles(reference: DatasetReference, picked: string): Map<string, string> {
  const missing = addressesOf(reference).filter((address) => !sourceExists(address))
  const [first = reference.path, ...others] = missing
  const found = addressAfterMove(first, picked)
  const beside = others.map((other) => [other, join(dirname(found), basename(other))] as const)
  return new Map([[first, found], ...beside])
}

function toEntry({ id, name, path, options, summary }: OpenedDataset): DatasetEntry {
  const { origin = 'file', description = '' } = exampleAt(path) ?? {}
  return { id, name, path, origin, description, options, summary }
}

/** The data sets that the user has opened. */
export class DatasetLibrary {
  constructor(
    private readonly store: Store,
    private readonly importer: Importer,
  ) {}

  list(): DatasetEntry[] {
    return this.store.datasets.list().map(toEntry)
  }

  stored(ids: number[]): OpenedDataset[] {
    return ids.map((id) => {
      const dataset = this.store.datasets.get(id)
      if (!dataset) throw new InputError('That data set is no longer open. Open its file again.')
      return dataset
    })
  }

  /** For options from the page. The data set keeps its test file. */
  async update(id: number, options: ReadOptions): Promise<DatasetEntry> {
    return this.setOptions(id, withTest(options, this.stored([id])[0].options.test))
  }

  /** `options.test` is read, so it must not come from the page. */
  async setOptions(id: number, options: ReadOptions): Promise<DatasetEntry> {
    const changed = await this.importer.withOptions(this.stored([id])[0], options)
    return this.replace(this.stored([id])[0], changed)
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

  /** Reads its file as it is now, with the same options. Experiments keep the copy that they used. */
  async reread(id: number, reference = referenceTo(this.stored([id])[0])): Promise<DatasetEntry> {
    const read = await this.importer.read(reference)
    return this.replace(this.stored([id])[0], read)
  }

  /** For a file that was moved. Saved presets follow it. */
  async relocate(id: number, picked: string): Promise<DatasetEntry> {
    const reference = referenceTo(this.stored([id])[0])
    const moves = movedFiles(reference, picked)
    const moved = (one: DatasetReference): DatasetReference =>
      withAddresses(one, (address) => moves.get(address) ?? address)
    const entry = await this.reread(id, moved(reference))
    for (const preset of this.store.presets.list()) {
      if (!preset.datasets.flatMap(addressesOf).some((address) => moves.has(address))) continue
      const datasets = preset.datasets.map(moved)
      this.store.presets.save({ ...preset, datasets }, preset.name)
    }
    return entry
  }

  footprint(id: number): number | null {
    return this.store.footprints.ofDataset(id)
  }

  remove(id: number): void {
    const [{ snapshot }] = this.stored([id])
    this.store.datasets.remove(id)
    this.store.snapshots.release([snapshot])
  }

  find(reference: DatasetReference): OpenedDataset | undefined {
    return this.store.datasets
      .from(reference.path)
      .find((dataset) => hashValue(referenceTo(dataset)) === hashValue(sourceOf(reference)))
  }

  /** The open data set, if its file has been edited since it was read. */
  findOutdated(reference: DatasetReference): OpenedDataset | undefined {
    const dataset = this.find(reference)
    return dataset && sourceChanges(this.store, [dataset]).at(0)?.kind === 'modified'
      ? dataset
      : undefined
  }

  /** The file's open data sets, the latest first. */
  from(path: string): OpenedDataset[] {
    return this.store.datasets.from(path).reverse()
  }

  /**
   * A data set that is open with the same path and options is refreshed, not listed twice. So is
   * the one that it `succeeds`.
   */
  keep(dataset: StoredDataset, succeeds?: DatasetReference): DatasetEntry {
    const earlier = this.find(referenceTo(dataset)) ?? (succeeds && this.find(succeeds))
    if (earlier) return this.replace(earlier, dataset)
    const taken = this.store.datasets.names()
    const name = distinctNames([...taken, dataset.name])[taken.length]
    return toEntry(this.store.datasets.save({ ...dataset, name }, null))
  }

  private replace(earlier: OpenedDataset, dataset: StoredDataset): DatasetEntry {
    const saved = this.store.datasets.save({ ...dataset, name: earlier.name }, earlier.id)
    this.store.snapshots.release([earlier.snapshot])
    return toEntry(saved)
  }
}
