// An open data set's choices, read through the columns of its stored copy.
import { hashValue } from '#core/base/hash'
import { hasGuesses } from '#core/data/answers'
import {
  COLUMN_OPTIONS,
  columnsUnder,
  differingOptions,
  mayBePosition,
  withNames,
} from '#core/data/column-positions'
import { layoutOf, type Layout } from '#core/data/fit-choices'
import type { ReadOptions } from '#core/data/options'
import { referenceTo, sourceOf } from '#core/experiment/preset/source-files'
import type { DatasetReference } from '#core/experiment/preset/types'
import { datasetName } from '#engine/files/sources'
import type { OpenedDataset, StoredDataset } from '#engine/store/datasets'
import type { Store } from '#engine/store/store'

export function storedLayout(store: Store, { snapshot, summary }: StoredDataset): Layout {
  return layoutOf(store.snapshots.header(snapshot).columnNames, summary)
}

/** With names for the positions that the page, a preset or an earlier Ballast gave. */
export function namedOn(store: Store, dataset: StoredDataset, options: ReadOptions): ReadOptions {
  // A header may be large, so it is parsed only at need.
  return COLUMN_OPTIONS.some((option) => columnsUnder(options, option).some(mayBePosition))
    ? withNames(options, storedLayout(store, dataset).columnNames)
    : options
}

export function named<Dataset extends StoredDataset>(store: Store, dataset: Dataset): Dataset {
  return { ...dataset, options: namedOn(store, dataset, dataset.options) }
}

/** Its name, unless that is only the file's. */
export function givenName({ name, path }: DatasetReference): string | undefined {
  return name === datasetName(path) ? undefined : name
}

/** As a preset lists it. */
export function namedReference(
  dataset: Pick<StoredDataset, 'name' | 'path' | 'options'>,
): DatasetReference {
  const name = givenName(dataset)
  return { ...referenceTo(dataset), ...(name !== undefined && { name }) }
}

/**
 * Of a file's data sets with equal choices, the name tells which is meant. A reference without one
 * takes any that the `others` in its preset do not name.
 */
export function meantBy(
  store: Store,
  reference: DatasetReference,
  others: DatasetReference[],
): OpenedDataset | undefined {
  const { path, name = datasetName(path) } = reference
  const alike = store.datasets.from(path).filter((one) => refersTo(store, reference, one))
  const namesake = alike.find((one) => one.name === name)
  if (namesake || givenName(reference) !== undefined) return namesake
  return alike.find((one) => !others.some((other) => other.name === one.name))
}

/** Whether the reference has this data set's file and choices, however it names the columns. */
export function refersTo(
  store: Store,
  reference: DatasetReference,
  dataset: StoredDataset,
): boolean {
  const { path, ...given } = sourceOf(reference)
  if (path !== dataset.path) return false
  const [options, own] = [given, dataset.options].map((one) => namedOn(store, dataset, one))
  const { summary } = dataset
  const isSettled = summary.doubts.length === 0 && !hasGuesses(summary)
  const isIdle = (key: keyof ReadOptions): boolean =>
    key === 'class'
      ? own.class === undefined && options.class === summary.className
      : key === 'acceptDoubts'
  return differingOptions(options, own).every((key) => isSettled && isIdle(key))
}

/** Whether two readings give the same results, under whatever options. */
export function haveSameEffect(store: Store, a: StoredDataset, b: StoredDataset): boolean {
  const effectOf = ({ snapshot, mapping, summary }: StoredDataset): string => {
    const { className, positive, roles, doubts, cautions } = summary
    const values = store.snapshots.dataHash(snapshot)
    return hashValue([values, mapping, className, positive, roles, doubts, cautions])
  }
  return effectOf(a) === effectOf(b)
}

/** For a preset that will be without the stored copy, which alone knows a detected class's name. */
export function withClassNamed(store: Store, dataset: StoredDataset): ReadOptions {
  const { options, summary } = dataset
  const { className, columnNames } = storedLayout(store, dataset)
  const wasOnlyLast = summary.reading.classFrom === 'position' && className !== undefined
  // Naming the class would lift the caution of a guess.
  if (!wasOnlyLast || hasGuesses(summary)) return options
  return withNames({ ...options, class: className }, columnNames)
}

/** The page cannot name a path, so its options get the test file that the engine holds, or none. */
export function withTest(options: ReadOptions, test: string | undefined): ReadOptions {
  const own = { ...options, test }
  if (test === undefined) delete own.test
  return own
}
