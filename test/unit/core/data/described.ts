import type { ReadOptions } from '#core/data/options'
import { studyRows, viewOf } from '#core/data/study-rows'
import { describeDataset } from '#core/data/summary'
import { readDataset } from '#core/read/read-dataset'
import { times } from '../../../support/made-up-data'

export type Cell = (row: number) => string | number

export function csvOf(rows: number, columns: Record<string, Cell>) {
  const cells = times(rows, (row) => Object.values(columns).map((cell) => cell(row)))
  return [Object.keys(columns), ...cells].map((line) => line.join(',')).join('\n')
}

export function described(text: string, options: ReadOptions = {}) {
  const dataset = readDataset({ name: 'a', bytes: new TextEncoder().encode(text) }, options)
  const description = describeDataset(dataset, options)
  return { ...description, rows: studyRows(dataset, viewOf(description)) }
}

export const codesOf = (findings: { code: string }[]) => findings.map(({ code }) => code)
