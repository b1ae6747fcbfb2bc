// Which files a command reads for a preset, and with which options.
import { basename, resolve } from 'node:path'
import { InputError, toOutcome, unwrap, type Outcome } from '#core/base/errors'
import { hashValue } from '#core/base/hash'
import { listed } from '#core/base/text'
import { TERMINAL } from '#core/base/voice'
import { differingOptions } from '#core/data/column-positions'
import { areRelated, type Layout } from '#core/data/fit-choices'
import type { ReadOptions } from '#core/data/options'
import { referencesUnder } from '#core/experiment/preset/parse'
import { sourceOf } from '#core/experiment/preset/source-files'
import type { DatasetReference, Preset } from '#core/experiment/preset/types'
import { isExample } from '#core/read/examples/addresses'
import { wordOptions } from '#core/report/wording/choices'
import { wordFinding } from '#core/report/wording/findings'
import { datasetName, sourceExists } from '../sources'
import { OptionTransfer, type PresetDataset, type Transferred } from './option-transfer'
import type { FileInspector } from './refit'

/** What the app knows of a saved preset's data set, because it has that open. */
export interface OpenSource {
  reference: DatasetReference
  layout: Layout
  isOutdated: boolean
}

export interface PresetDataRequest {
  preset: Preset
  /** The reading options that were given, which overrule the preset's. */
  flags: ReadOptions
  /** The files or folders that take the place of its data sets. */
  data?: string[]
  open: OpenSource[]
}

/** The first of these groups that is not empty. */
function closest<T>(all: T[], ...tests: ((one: T) => boolean)[]): T[] {
  return tests.map((test) => all.filter(test)).find((some) => some.length > 0) ?? all
}

/** Each of a preset's data sets asks the same about a file, which is read once for them all. */
function memoised<T>(ask: (reference: DatasetReference) => T): typeof ask {
  const answers = new Map<string, T>()
  return (reference) => {
    const key = hashValue(reference)
    const answer = answers.get(key) ?? ask(reference)
    answers.set(key, answer)
    return answer
  }
}

export class PresetData {
  /** Those of `--data`, in full. */
  readonly paths: string[] | undefined
  private readonly preset: Preset
  private readonly flags: ReadOptions
  private readonly open: OpenSource[]
  private readonly inspector: FileInspector
  private readonly described = new Map<DatasetReference, Promise<PresetDataset>>()

  constructor(
    inspector: FileInspector,
    { preset, flags, data, open }: PresetDataRequest,
    private readonly note: (note: string) => void,
  ) {
    this.paths = data?.map((path) => (isExample(path) ? path : resolve(path)))
    this.preset = preset
    this.flags = flags
    this.open = open
    this.inspector = {
      expand: (reference) => inspector.expand(reference),
      peek: memoised((reference) => inspector.peek(reference)),
      preview: memoised((reference) => inspector.preview(reference)),
    }
  }

  references(): Promise<DatasetReference[]> {
    return this.paths ? this.inPlace(this.paths) : this.own()
  }

  /** The preset's own data sets. The choices for one that the app has open follow their names. */
  private async own(): Promise<DatasetReference[]> {
    const references = referencesUnder(this.preset, this.preset.datasets)
    const files = this.open.length > 0 ? await this.expand(references) : references
    const found: DatasetReference[] = []
    for (const file of files) found.push(await this.transfer(file, file.path))
    return found
  }

  /** For `--data`: each file, read as the preset reads the data set that it stands for. */
  private async inPlace(paths: string[]): Promise<DatasetReference[]> {
    const files = await this.expand(paths.map((path) => ({ path })))
    const candidates: DatasetReference[] = []
    for (const reference of referencesUnder(this.preset, this.preset.datasets)) {
      const found = await toOutcome(() => this.inspector.expand(reference))
      candidates.push(...(found.ok ? found.value.files : [reference]))
    }
    const found: DatasetReference[] = []
    for (const { path } of files) {
      const same = candidates.filter((one) => one.path === path)
      for (const one of same) found.push(await this.transfer(one, path))
      if (same.length === 0) found.push(await this.standIn(candidates, path))
    }
    return found
  }

  /** `reference` as it applies to the file at `path`. */
  async transfer(reference: DatasetReference, path: string): Promise<DatasetReference> {
    const isAsItWas = path === reference.path && !this.openAs(reference)?.isOutdated
    if (isAsItWas) return { ...reference, ...this.flags }
    const { name, hash } = reference
    return { ...this.report(await this.transferred(reference, path), path), name, hash }
  }

  private openAs(wanted: DatasetReference): OpenSource | undefined {
    return this.open.find(({ reference }) => differingOptions(reference, wanted).length === 0)
  }

  private async expand(references: DatasetReference[]): Promise<DatasetReference[]> {
    const files: DatasetReference[] = []
    for (const reference of references) {
      const found = await this.inspector.expand({ ...reference, ...this.flags })
      for (const note of found.notes) this.note(wordFinding(note, TERMINAL))
      files.push(...found.files.map(({ path }) => ({ ...reference, path })))
    }
    return files
  }

  private describe(reference: DatasetReference): Promise<PresetDataset> {
    const look = async (): Promise<PresetDataset> => {
      const stored = this.openAs(reference)?.layout
      return {
        reference,
        stored,
        columnNames: stored?.columnNames ?? (await this.columnsOf(reference)),
      }
    }
    const own = this.described.get(reference) ?? look()
    this.described.set(reference, own)
    return own
  }

  private async columnsOf(reference: DatasetReference): Promise<string[]> {
    if (!sourceExists(reference.path)) return []
    if (!isExample(reference.path)) return (await this.inspector.peek(reference)).columnNames
    const read = await this.inspector.preview(sourceOf(reference))
    return read.error === null ? read.detail.columnNames : []
  }

  private async transferred(reference: DatasetReference, path: string): Promise<Transferred> {
    return new OptionTransfer(
      this.inspector,
      await this.describe(reference),
      path,
      this.flags,
    ).transfer()
  }

  private report({ options, notes }: Transferred, path: string): DatasetReference {
    for (const note of notes) this.note(`${datasetName(path)}: ${note}`)
    return { ...options, path }
  }

  /** The data sets of the file's name, or else those with its columns, must agree on how it is read. */
  private async standIn(candidates: DatasetReference[], path: string): Promise<DatasetReference> {
    if (candidates.length === 0) {
      return { ...referencesUnder(this.preset, [{ path }])[0], ...this.flags }
    }
    let likely = closest(
      candidates,
      (one) => basename(one.path) === basename(path),
      (one) => datasetName(one.path) === datasetName(path),
    )
    if (likely.length > 1) {
      const columns = await this.columnsOf({ ...this.flags, path })
      const described = await Promise.all(likely.map((one) => this.describe(one)))
      const sorted = (names: string[]): string => JSON.stringify(names.toSorted())
      // One whose columns are unknown cannot be ruled out.
      const unknown = described.filter(({ columnNames }) => columnNames.length === 0)
      const alike = closest(
        described,
        ({ columnNames }) => sorted(columnNames) === sorted(columns),
        ({ columnNames }) => areRelated(columnNames, columns),
      )
      likely = [...new Set([...alike, ...unknown])].map(({ reference }) => reference)
    }
    const outcomes: Outcome<Transferred>[] = []
    for (const one of likely) outcomes.push(await toOutcome(() => this.transferred(one, path)))
    if (outcomes.every(({ ok }) => !ok)) unwrap(outcomes[0])
    const [first] = outcomes
    const agrees = (one: Outcome<Transferred>): boolean =>
      first.ok && one.ok && differingOptions(first.value.options, one.value.options).length === 0
    if (outcomes.every(agrees)) return this.report(unwrap(first), path)
    const ways = likely.map((one) => {
      const { path: ownPath, ...options } = sourceOf(one)
      return `${basename(ownPath)} (${wordOptions(options, TERMINAL) || 'no options'})`
    })
    throw new InputError(
      `The preset reads its data sets in different ways, and it is unclear which is meant for ${path}: ${listed(ways, 4)}. Give the options that differ as flags, or list the file in the preset.`,
    )
  }
}
