// Reads the data sets of `ballast run`, and holds them against those that the preset records.
import { basename, dirname, join } from 'node:path'
import { toOutcome, unwrap } from '#core/base/errors'
import { listed, quoted } from '#core/base/text'
import { TERMINAL } from '#core/base/voice'
import type { ReadOptions } from '#core/data/options'
import { referencesUnder } from '#core/experiment/preset/parse'
import { addressesOf, referenceTo } from '#core/experiment/preset/source-files'
import type { DatasetReference } from '#core/experiment/preset/types'
import { isExample } from '#core/read/examples/addresses'
import { wordFinding } from '#core/report/wording/findings'
import { PresetData, type PresetDataRequest } from '#engine/files/preset-data/preset-data'
import { datasetName, sourceExists } from '#engine/files/sources'
import type { StoredDataset } from '#engine/store/datasets'
import type { Importer } from './importer'
import { withTest } from './stored-choices'

export interface Messages {
  note(text: string): void
  warn(text: string): void
}

const nameOf = ({ name, path }: DatasetReference): string => name ?? datasetName(path)

function isTestOf(path: string, { test }: DatasetReference): boolean {
  return test !== undefined && basename(path) === basename(test)
}

/** adult.test has the stem of adult.data, but does not stand for it. */
function isNamedLike(path: string, wanted: DatasetReference): boolean {
  if (basename(path) === basename(wanted.path)) return true
  const names = [nameOf(wanted), datasetName(wanted.path)]
  return !isTestOf(path, wanted) && names.includes(datasetName(path))
}

/** Finds each data set that a preset records among files that were given in their place. */
class Matcher {
  readonly used = new Set<string>()

  constructor(
    private readonly importer: Importer,
    private readonly paths: string[],
    private readonly recorded: DatasetReference[],
    private readonly flags: ReadOptions,
    private readonly data: PresetData,
  ) {}

  /** The file with the recorded values, if need be under another name; or else one of its name. */
  async find(wanted: DatasetReference): Promise<StoredDataset | undefined> {
    const namesakes = this.paths.filter((path) => isNamedLike(path, wanted))
    const unclaimed = this.paths.filter(
      (path) => !this.recorded.some((one) => isNamedLike(path, one) || isTestOf(path, one)),
    )
    const maybeRenamed =
      namesakes.length === 0 && wanted.hash !== undefined && !isExample(wanted.path)
    const differing: { reference: DatasetReference; isRead: boolean }[] = []
    const paths = maybeRenamed ? unclaimed : namesakes
    for (const reference of paths.flatMap((path) => this.placements(wanted, path))) {
      const outcome = await toOutcome(() => this.importer.read(reference))
      if (outcome.ok && this.importer.hasRecordedHash(outcome.value, wanted))
        return this.take(outcome.value)
      if (!maybeRenamed && !(outcome.ok && this.isAnothers(outcome.value, wanted)))
        differing.push({ reference, isRead: outcome.ok })
    }
    const nearest = (differing.find(({ isRead }) => isRead) ?? differing.at(0))?.reference
    if (!nearest) return undefined
    // Its values are others, so its columns may be too.
    const { path, test, name } = nearest
    const transferred = await this.data.transfer({ ...wanted, test: undefined }, path)
    return this.take(await this.importer.read({ ...withTest(transferred, test), path, name }))
  }

  /** The data set at `path`, with each file that may be its test file. */
  private placements(own: DatasetReference, path: string): DatasetReference[] {
    const wanted = { ...own, ...this.flags }
    const reference = { ...wanted, name: nameOf(wanted), path }
    if (wanted.test === undefined) return [reference]
    const beside = join(dirname(path), basename(wanted.test))
    const tests = [...this.paths.filter((one) => isTestOf(one, wanted)), beside, wanted.test]
    const found = [...new Set(tests)].filter((test) => test !== path && sourceExists(test))
    // With none, the reading says which file is missing.
    return found.length > 0 ? found.map((test) => ({ ...reference, test })) : [reference]
  }

  /** Of two files of one name, one must not stand in for the other. */
  private isAnothers(dataset: StoredDataset, wanted: DatasetReference): boolean {
    return this.recorded.some(
      (other) =>
        other !== wanted &&
        other.hash !== undefined &&
        isNamedLike(dataset.path, other) &&
        this.importer.hasRecordedHash(dataset, other),
    )
  }

  private take(dataset: StoredDataset): StoredDataset {
    for (const path of addressesOf(referenceTo(dataset))) this.used.add(path)
    return dataset
  }
}

/**
 * Reads the recorded data sets from `--data`, with their recorded options, names and order. If none
 * of them is there, the user means other data, and the answer is undefined.
 */
async function readRecorded(
  importer: Importer,
  data: PresetData,
  { preset, flags }: PresetDataRequest,
  warn: Messages['warn'],
): Promise<StoredDataset[] | undefined> {
  const recorded = referencesUnder(preset, preset.datasets)
  const paths: string[] = []
  for (const path of data.paths ?? []) {
    paths.push(...(await importer.expand({ path })).files.map((file) => file.path))
  }
  const matcher = new Matcher(importer, paths, recorded, flags, data)
  const found: (StoredDataset | undefined)[] = []
  for (const wanted of recorded) found.push(await matcher.find(wanted))
  if (matcher.used.size === 0) {
    const names = listed(recorded.map((wanted) => quoted(nameOf(wanted))))
    warn(`--data holds none of the preset's data sets (${names}), so it replaces them.`)
    return undefined
  }
  const datasets: StoredDataset[] = []
  for (const [at, wanted] of recorded.entries()) {
    const dataset =
      found[at] ?? (sourceExists(wanted.path) ? await importer.read({ ...wanted, ...flags }) : null)
    if (dataset) {
      datasets.push(dataset)
      importer.hashWarnings(dataset, wanted).forEach(warn)
    } else {
      warn(
        `The data set ${quoted(nameOf(wanted))} is not in --data and is left out, so ranks and tests will differ.`,
      )
    }
  }
  const spare = paths.filter((path) => !matcher.used.has(path)).map((path) => basename(path))
  if (spare.length > 0) warn(`Not among the preset's data sets, and left out: ${listed(spare)}.`)
  return datasets
}

/** All at once, but a failure is that of the first item that fails. */
async function inOrder<T, U>(items: T[], work: (item: T) => Promise<U>): Promise<U[]> {
  return (await Promise.all(items.map((item) => toOutcome(() => work(item))))).map(unwrap)
}

/** Where the preset records hashes, `--data` says where its data sets are. */
export async function readRunData(
  importer: Importer,
  request: PresetDataRequest,
  { note, warn }: Messages,
): Promise<StoredDataset[]> {
  const data = new PresetData(importer, request, note)
  if (data.paths && request.preset.datasets.some(({ hash }) => hash !== undefined)) {
    const recorded = await readRecorded(importer, data, request, warn)
    if (recorded) return recorded
  }
  const found = await inOrder(await data.references(), (reference) => importer.expand(reference))
  for (const finding of found.flatMap(({ notes }) => notes)) note(wordFinding(finding, TERMINAL))
  const files = found.flatMap((one) => one.files)
  const datasets = await inOrder(files, (file) => importer.read(file))
  datasets.flatMap((dataset, at) => importer.hashWarnings(dataset, files[at])).forEach(warn)
  return datasets
}
