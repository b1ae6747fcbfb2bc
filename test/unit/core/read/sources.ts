import { expect } from 'vitest'
import { InputError } from '#core/base/errors'
import type { ReadOptions } from '#core/data/options'
import { HEAD_BYTES, type FileEntry } from '#core/read/folders/entry'
import { onlySource } from '#core/read/folders/find-sources'
import { readSource } from '#core/read/read-source'
import { bytesOf, type Content } from '../../../support/file-writers'

/** Reads content of any format or container. The file's name gives nothing away. */
export async function open(content: Content, options: ReadOptions = {}) {
  const bytes = bytesOf(content)
  const file: FileEntry = {
    kind: 'file',
    path: 'data',
    name: 'data',
    read: () => bytes,
    head: () => bytes.subarray(0, HEAD_BYTES),
    siblings: () => [],
  }
  return readSource(await onlySource(file), options)
}

export async function expectRejection(reading: Promise<unknown>, message: RegExp) {
  await expect(reading).rejects.toThrow(InputError)
  await expect(reading).rejects.toThrow(message)
}
