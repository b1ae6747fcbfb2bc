import { describe, expect, it } from 'vitest'
import { profileOf } from '#core/analysis/profile/profile'
import { ListedColumn } from '#core/data/listed-column'
import { restoreSnapshot, snapshotChunks, snapshotHeader } from '#core/data/snapshot'
import { cellsAt } from '#core/data/summary'
import { fitPipeline } from '#core/experiment/job/pipeline'
import { parsePreset } from '#core/experiment/preset/parse'
import { buildDataset } from '#core/read/build-dataset'
import { tableOfText } from '#core/read/read-dataset'
import { times } from '../../../support/made-up-data'
import { fileOf, read } from './reading'

const [ROWS, COLUMNS] = [20_000, 7600]

/** Every tenth row is positive, and only those have the first feature. */
const lineOf = (row: number) =>
  `${row % 10 ? '0' : '1 1:0.5'} ${2 + (row % (COLUMNS - 1))}:${1 + (row % 3)}`

describe('a table of 152 million cells that are nearly all 0', () => {
  const dataset = read(times(ROWS, lineOf).join('\n'))
  const fit = (id: string) => {
    const [method] = parsePreset({ methods: [{ learner: { id } }] }, 'test').methods
    return fitPipeline(method, dataset, [1]).model
  }

  it('is stored, restored and profiled', () => {
    const restored = restoreSnapshot(snapshotHeader(dataset), snapshotChunks(dataset))
    const [cells] = cellsAt(restored.features, Int32Array.of(20))
    expect(cells).toEqual(times(COLUMNS, (at) => (at === 0 ? 0.5 : at === 21 ? 3 : 0)))
    expect(profileOf(restored)).toMatchObject({ minorityRows: 2000, fisherInfinite: true })
  })

  it('refuses to write all its zeros out, and is whole afterwards', () => {
    const refusal = /zeros written out.*150,000,000 cells/
    expect(() => fit('mlp')).toThrow(refusal)
    expect(() => dataset.features.map(({ values }) => values)).toThrow(refusal)
    expect(dataset.features.every((column) => ListedColumn.cellsOf(column))).toBe(true)
    expect([...dataset.features[0].values.subarray(9, 12)]).toEqual([0, 0.5, 0])
  })

  it.each(['logistic', 'boosted-trees'])('is learned by %s', (id) => {
    const shares = fit(id).predict(dataset.features)
    const isPositive = times(ROWS, (row) => shares[2 * row + 1] > 0.5)
    expect(isPositive).toEqual(times(ROWS, (row) => row % 10 === 0))
  })
})

it.each(['1.5', 'word'])('refuses as many cells of "%s" by its first rows', (cell) => {
  const line = (label: string) => `${`${cell},`.repeat(COLUMNS)}${label}\n`
  const table = tableOfText(fileOf(line('a') + line('b') + line('a')), { header: false })
  expect(() => buildDataset({ ...table, rowLimit: ROWS }, {})).toThrow(
    /150,000,000 cells.*only a table of nearly all zeros/,
  )
})
