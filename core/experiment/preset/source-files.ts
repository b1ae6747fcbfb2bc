// The files that a data set is read from: its own, and perhaps a test file.
import type { ReadOptions } from '#core/data/options'
import type { DatasetReference } from './types'

export function addressesOf({ path, test }: DatasetReference): string[] {
  return test === undefined ? [path] : [path, test]
}

export function withAddresses(
  reference: DatasetReference,
  convert: (address: string) => string,
): DatasetReference {
  const { path, test } = reference
  return { ...reference, path: convert(path), ...(test !== undefined && { test: convert(test) }) }
}

/** Where a data set is and how to read it, without what a preset only records about it. */
export function sourceOf(reference: DatasetReference): DatasetReference {
  const source = { ...reference }
  delete source.name
  delete source.hash
  return source
}

export function referenceTo({
  path,
  options,
}: {
  path: string
  options: ReadOptions
}): DatasetReference {
  return { path, ...options }
}
