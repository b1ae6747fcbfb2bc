import { expect } from 'vitest'
import { InputError } from '#core/base/errors'
import type { Finding } from '#core/base/findings/finding'
import { TERMINAL } from '#core/base/voice'
import { isMissing, type Column } from '#core/data/columns'
import type { Dataset } from '#core/data/dataset'
import type { ReadOptions } from '#core/data/options'
import { readDataset } from '#core/read/read-dataset'
import { wordFinding } from '#core/report/wording/findings'

export const fileOf = (content: string | Uint8Array) => ({
  name: 'data.txt',
  bytes: typeof content === 'string' ? new TextEncoder().encode(content) : content,
})

export const read = (content: string | Uint8Array, options: ReadOptions = {}) =>
  readDataset(fileOf(content), options)

function cellAt(column: Column, row: number) {
  if (isMissing(column, row)) return null
  return column.kind === 'numeric' ? column.values[row] : column.categories[column.values[row]]
}

/** Each row's inputs, null where missing, and then its label. */
export const rowsOf = ({ features, labels, classes }: Dataset) =>
  Array.from(labels, (label, row) => [...features.map((f) => cellAt(f, row)), classes[label]])

export const worded = (findings: Finding[]) => findings.map((one) => wordFinding(one, TERMINAL))

export const notesOf = (dataset: Dataset) => worded(dataset.notes).join('\n')

/** For each doubt, the option that overrules the reading. */
export const doubtsOf = (dataset: Dataset) =>
  dataset.reading.doubts.flatMap(({ answers }) => Object.keys(answers[answers.length - 1]))

export function expectRefusal(content: string | Uint8Array, message: RegExp, options = {}) {
  expect(() => read(content, options)).toThrow(InputError)
  expect(() => read(content, options)).toThrow(message)
}
