// The files that a data set is read from: its own, and perhaps a test file.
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
