// Holds the data and the Ballast at hand against those that a preset records.
import { basename, dirname, join } from 'node:path'
import { toOutcome } from '#core/base/errors'
import { listed, quoted } from '#core/base/text'
import type { ReadOptions } from '#core/data/options'
import { addressesOf } from '#core/experiment/preset/source-files'
import type { DatasetReference, Preset } from '#core/experiment/preset/types'
import { referenceTo, withTest } from './library'
import type { Importer } from './importer'
import { datasetName, isExample, sourceExists } from '#engine/files/sources'
import type { StoredDataset } from '#engine/store/datasets'

export function versionWarnings({ ballastVersion }: Preset, running: string): string[] {
  if (ballastVersion === undefined || ballastVersion === running) return []
  return [
    `The preset was made with Ballast ${ballastVersion}, and this is Ballast ${running}. The numbers may differ if a method has changed.`,
  ]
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

/** A recorded data set as it applies to the file at `path`. It throws where that is unclear. */
type Transfer = (wanted: DatasetReference, path: string) => Promise<DatasetReference>

/** Finds each data set that a preset records among files that were given in their place. */
class Matcher {
  readonly used = new Set<string>()

  constructor(
    private readonly importer: Importer,
    private readonly paths: string[],
    private readonly recorded: DatasetReference[],
    private readonly flags: ReadOptions,
    private readonly transfer: Transfer,
  ) {}

  /** The file with the recorded values, if need be under another name; or else one of its name. */
  async find(wanted: DatasetReference): Promise<StoredDataset | undefined> {
    const namesakes = this.paths.filter((path) => isNamedLike(path, wanted))
    const columnsOutOfRange = this.paths.filter(
      (path) => !this.recorded.some((one) => isNamedLike(path, one) || isTestOf(path, one)),
    )
    const maybeRenamed =
      namesakes.length === 0 && wanted.hash !== undefined && !isExample(wanted.path)
    const differing: { reference: DatasetReference; isRead: boolean }[] = []
    const paths = maybeRenamed ? columnsOutOfRange : namesakes
    for (const reference of paths.flatMap((path) => this.placements(wanted, path))) {
      const outcome = await toOutcome(() => this.importer.read(reference))
      if (outcome.ok && this.importer.holds(outcome.value, wanted)) return this.take(outcome.value)
      if (!maybeRenamed && !(outcome.ok && this.isAnothers(outcome.value, wanted)))
        differing.push({ reference, isRead: outcome.ok })
    }
    const nearest = (differing.find(({ isRead }) => isRead) ?? differing.at(0))?.reference
    if (!nearest) return undefined
    // Its values are others, so its columns may be too.
    const { path, test, name } = nearest
    const transferred = await this.transfer({ ...wanted, test: undefined }, path)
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
        this.importer.holds(dataset, other),
    )
  }

  private take(dataset: StoredDataset): StoredDataset {
    for (const path of addressesOf(referenceTo(dataset))) this.used.add(path)
    return dataset
  }
}

/**
 * Reads the recorded data sets from `given`, with their recorded options, names and order. If none
 * of them is there, the user means other data, and the answer is undefined.
 */
export async function readRecorded(
  importer: Importer,
  recorded: DatasetReference[],
  given: DatasetReference[],
  {
    flags,
    transfer,
    warn,
  }: { flags: ReadOptions; transfer: Transfer; warn(warning: string): void },
): Promise<StoredDataset[] | undefined> {
  const paths: string[] = []
  for (const { path } of given) {
    paths.push(...(await importer.expand({ path })).files.map((file) => file.path))
  }
  const matcher = new Matcher(importer, paths, recorded, flags, transfer)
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
