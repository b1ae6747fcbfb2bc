// There is one truth: a saved preset has the choices of the open data sets that it names.
import { sep } from 'node:path'
import { toOutcome } from '#core/base/errors'
import { hashValue } from '#core/base/hash'
import { differingOptions } from '#core/data/column-positions'
import { referencesUnder } from '#core/experiment/preset/parse'
import { sourceOf, withAddresses } from '#core/experiment/preset/source-files'
import type { DatasetReference, Preset } from '#core/experiment/preset/types'
import type { OpenedDataset } from '#engine/store/datasets'
import type { Store } from '#engine/store/store'
import type { Importer } from './importer'
import { givenName, meantBy } from './stored-choices'

/** `next` in the place of `own`, with what the preset records about it. */
export function inPlaceOf(
  { acceptDoubts }: Preset,
  { name: ownName, hash }: DatasetReference,
  next: DatasetReference,
): DatasetReference {
  const name = (next.name ?? ownName) === ownName ? ownName : givenName(next)
  return {
    ...(acceptDoubts && { acceptDoubts: false }),
    ...sourceOf(next),
    ...(name !== undefined && { name }),
    ...(hash !== undefined && { hash }),
  }
}

export class PresetSync {
  /** By name: each preset's data sets before and after it last followed. */
  private readonly last = new Map<string, { before: DatasetReference[]; after: string }>()

  constructor(
    private readonly store: Store,
    private readonly importer: Importer,
  ) {}

  /** Whatever meant `earlier` becomes `next`. A folder that holds it is listed file by file. */
  async follow(earlier: OpenedDataset, next: DatasetReference): Promise<void> {
    const before: DatasetReference = { ...earlier.options, path: earlier.path }
    const isUnchanged = differingOptions(next, before).length === 0
    if (isUnchanged) return this.reword(earlier, next)
    for (const preset of this.store.presets.list()) {
      const datasets: DatasetReference[] = []
      for (const own of preset.datasets) {
        const files = await this.filesOf(preset, own, earlier)
        datasets.push(...files.map((file) => this.followed(preset, file, earlier, next)))
      }
      if (this.set(preset, datasets)) {
        this.last.set(preset.name, { before: preset.datasets, after: hashValue(datasets) })
      }
    }
  }

  /** Takes back the last following, unless the preset has changed since. */
  undo(name: string): void {
    const last = this.last.get(name)
    const preset = this.store.presets.list().find((one) => one.name === name)
    if (preset && last?.after === hashValue(preset.datasets)) this.set(preset, last.before)
  }

  move(moves: Map<string, string>): void {
    const moved = (one: DatasetReference): DatasetReference =>
      withAddresses(one, (address) => moves.get(address) ?? address)
    for (const preset of this.store.presets.list()) this.set(preset, preset.datasets.map(moved))
  }

  /** Answers whether it did. A preset that was changed or deleted in the meantime is left alone. */
  set(preset: Preset, datasets: DatasetReference[]): boolean {
    if (hashValue(datasets) === hashValue(preset.datasets)) return false
    const now = this.store.presets.list().find(({ name }) => name === preset.name)
    if (!now || hashValue(now.datasets) !== hashValue(preset.datasets)) return false
    this.store.presets.save({ ...now, datasets }, now.name)
    return true
  }

  /** The same choices in other words, such as names for positions, which leaves folders whole. */
  reword(earlier: OpenedDataset, next: DatasetReference): void {
    for (const preset of this.store.presets.list()) {
      const datasets = preset.datasets.map((own) => this.followed(preset, own, earlier, next))
      this.set(preset, datasets)
    }
  }

  /** The names of the presets that list one of these data sets, or a folder that holds one. */
  using(datasets: OpenedDataset[]): string[] {
    const uses = (preset: Preset, dataset: OpenedDataset): boolean =>
      preset.datasets.some(
        (own) => this.means(preset, own, dataset) || this.holds(preset, own, dataset),
      )
    return this.store.presets
      .list()
      .filter((preset) => datasets.some((dataset) => uses(preset, dataset)))
      .map(({ name }) => name)
  }

  private means(preset: Preset, own: DatasetReference, { id, path }: OpenedDataset): boolean {
    const [meant] = referencesUnder(preset, [own])
    return own.path === path && meantBy(this.store, meant, preset.datasets)?.id === id
  }

  private holds(preset: Preset, folder: DatasetReference, dataset: OpenedDataset): boolean {
    const { path } = dataset
    return path.startsWith(folder.path + sep) && this.means(preset, { ...folder, path }, dataset)
  }

  private followed(
    preset: Preset,
    own: DatasetReference,
    earlier: OpenedDataset,
    next: DatasetReference,
  ): DatasetReference {
    return this.means(preset, own, earlier) ? inPlaceOf(preset, own, next) : own
  }

  private async filesOf(
    preset: Preset,
    own: DatasetReference,
    earlier: OpenedDataset,
  ): Promise<DatasetReference[]> {
    if (!this.holds(preset, own, earlier)) return [own]
    const found = await toOutcome(() => this.importer.expand(own))
    const files = found.ok ? found.value.files : []
    return files.some(({ path }) => path === earlier.path) ? files : [own]
  }
}
