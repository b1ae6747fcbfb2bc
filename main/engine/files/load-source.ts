// Reads what an address stands for. It imports every reader, so only tasks use it.
import { InputError } from '#core/base/errors'
import type { Finding } from '#core/base/findings/finding'
import { counted } from '#core/base/text'
import { withGuesses } from '#core/data/answers'
import type { Dataset } from '#core/data/dataset'
import type { ReadOptions } from '#core/data/options'
import { classColumnDoubts } from '#core/data/roles/class-column'
import { describeDataset, type Description } from '#core/data/summary'
import type { DatasetReference } from '#core/experiment/preset/types'
import { datasetTable } from '#core/read/dataset-table'
import { EXAMPLE_REFERENCES, exampleAt, isExample } from '#core/read/examples/addresses'
import {
  addressesIn,
  locate,
  onlySource,
  type Place,
  type Source,
} from '#core/read/folders/find-sources'
import { peek, type Peek } from '#core/read/peek'
import { readSource, readSourceWithTest, tableOf } from '#core/read/read-source'
import type { Table, TableOptions } from '#core/read/table'
import { diskEntry } from './disk-entries'
import { isSameFile } from './file-identity'
import { splitAddress } from './sources'

type Progress = (share: number) => void

/** These choose among the columns and labels that an example has. The others are for files. */
const EXAMPLE_OPTIONS = new Set<string>([
  ...(['positive', 'negative', 'id', 'group', 'time', 'fold'] as const),
  ...(['keep', 'dateOrder', 'acceptDoubts'] as const),
] satisfies (keyof ReadOptions)[])

function placeAt(path: string): Promise<Place> {
  const { onDisk, steps } = splitAddress(path) ?? { onDisk: path, steps: [] }
  return locate(diskEntry(onDisk), steps)
}

async function sourceAt(path: string): Promise<Source> {
  return onlySource(await placeAt(path))
}

function loadExample(path: string, options: ReadOptions): Promise<Dataset> {
  const example = exampleAt(path)
  if (!example) {
    const known = EXAMPLE_REFERENCES.map((reference) => reference.path).join(', ')
    throw new InputError(`There is no ${path}. The examples are ${known}.`)
  }
  if (options.test !== undefined) {
    throw new InputError(`${path} is built in, so it cannot have a test file.`)
  }
  const given = Object.entries(options).filter(([, value]) => value !== undefined)
  if (given.some(([key]) => !EXAMPLE_OPTIONS.has(key))) {
    const cause = `${path} is built in, so only its positive and negative classes can be chosen`
    throw new InputError(`${cause}, and the roles of its columns.`)
  }
  return example.load()
}

/** Under any of its names, and inside an archive too. */
function isSameSource(a: Source, b: Source): boolean {
  const [first, second] = [a, b].map(({ path }) => splitAddress(path))
  if (!first || !second) return false
  return isSameFile(first.onDisk, second.onDisk) && first.steps.join('/') === second.steps.join('/')
}

async function testSource(path: string, training: Source): Promise<Source> {
  if (isExample(path)) throw new InputError(`${path} is built in, so it cannot be a test file.`)
  const test = await sourceAt(path)
  if (training.kind === 'folds' || !isSameSource(test, training)) return test
  const cause = `${path} is the training file itself, so every test row would have been seen.`
  throw new InputError(`${cause} Choose another test file.`)
}

/** A folder or a zip stands for the data sets in it, each read with its options. Notes name what is left out. */
export async function expandReference(
  reference: DatasetReference,
  onNote?: (note: Finding) => void,
): Promise<DatasetReference[]> {
  if (isExample(reference.path)) return [reference]
  const { paths, notes } = await addressesIn(await placeAt(reference.path))
  if (reference.test !== undefined && paths.length > 1) {
    const cause = `${reference.path} holds ${counted(paths.length, 'data set')}, but a test file belongs to one.`
    throw new InputError(`${cause} Name the training file, as in ${paths[0]}.`)
  }
  for (const note of notes) onNote?.(note)
  return paths.map((path) => ({ ...reference, path }))
}

export async function loadSource(
  { path, ...options }: DatasetReference,
  onProgress?: Progress,
): Promise<Dataset> {
  if (isExample(path)) return loadExample(path, options)
  const source = await sourceAt(path)
  if (options.test === undefined) return readSource(source, options, onProgress)
  return readSourceWithTest(source, await testSource(options.test, source), options, onProgress)
}

/** `describeDataset`, with the file named in its errors. */
export function describeSource(dataset: Dataset, reference: DatasetReference): Description {
  try {
    return describeDataset(dataset, reference)
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    throw error.at(reference.path)
  }
}

/** Another class column takes another reading, which keeps the doubt that led to it. */
async function loadAsGuessed(reference: DatasetReference, onProgress?: Progress): Promise<Dataset> {
  const first = await loadSource(reference, onProgress)
  const doubts = reference.acceptDoubts ? classColumnDoubts(first, reference) : []
  if (doubts.length === 0) return first
  const { reading, ...again } = await loadSource(withGuesses(reference, doubts), onProgress)
  return { ...again, reading: { ...reading, doubts: [...doubts, ...reading.doubts] } }
}

export async function readDescribed(
  reference: DatasetReference,
  onProgress?: Progress,
): Promise<Description & { dataset: Dataset }> {
  const dataset = await loadAsGuessed(reference, onProgress)
  return { dataset, ...describeSource(dataset, reference) }
}

export async function loadTable(path: string, options: TableOptions): Promise<Table> {
  if (isExample(path)) return datasetTable(path, await loadExample(path, {}))
  return tableOf(await sourceAt(path), options)
}

/** Never throws: what cannot be made out is left empty. */
export async function peekSource({ path, ...options }: DatasetReference): Promise<Peek> {
  try {
    return await peek(await sourceAt(path), options)
  } catch {
    return { lines: [], columnNames: [], sheets: [] }
  }
}
