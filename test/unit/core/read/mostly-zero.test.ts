import { describe, expect, it } from 'vitest'
import { ListedColumn } from '#core/data/listed-column'
import { restoreSnapshot, snapshotChunks } from '#core/data/snapshot'
import { describeDataset } from '#core/data/summary'
import { recordOf } from '#engine/store/snapshot-record'
import { times } from '../../../support/made-up-data'
import { read } from './reading'

const [ROWS, COLUMNS] = [160, 1200]
const COPY = { of: 7, at: 150 }

/** The first five columns are special below the rows by which a column is first judged. */
function cellAt(row: number, column: number): string {
  if (row === COPY.at) return cellAt(COPY.of, column)
  if (column === 0) return row === 120 ? '-0' : '0'
  if (column === 1) return row === 121 || row === 122 ? '?' : '0'
  if (column === 2) return row > 110 ? `${row % 7}.5` : '0'
  if (column === 3) return row === 123 ? '0.0' : '0'
  return (row * 31 + column) % 163 === 0 ? `${(column % 9) + 1}.25` : '0'
}

const cells = times(ROWS, (row) => times(COLUMNS, (column) => cellAt(row, column)))
const label = (row: number) => Number(row % 5 === 0)
const pairs = (own: string[]) =>
  own.flatMap((cell, at) => (cell === '0' ? [] : `${at + 1}:${cell}`))
const files = {
  LIBSVM: cells.map((own, row) => [label(row), ...pairs(own)].join(' ')).join('\n'),
  CSV: cells.map((own, row) => [...own, label(row)].join(',')).join('\n'),
}
const expected = times(COLUMNS, (column) => Float64Array.from(cells, (own) => Number(own[column])))

describe.each(Object.entries(files))('a wide table of mostly zeros as %s', (_, text) => {
  it('has the cells of its file', () => {
    expect(read(text).features.map(({ values }) => values)).toEqual(expected)
  })

  it('is described, hashed and stored as the full table is, with its zeros left out', () => {
    const dataset = read(text)
    const features = dataset.features.map(({ name }, at) => ({
      kind: 'numeric' as const,
      name,
      values: expected[at],
    }))
    const full = { ...dataset, features }
    const { summary } = describeDataset(dataset, {})
    expect(summary).toMatchObject({ missingCells: 2, structure: { copySets: [[2, 1]] } })
    expect(summary).toEqual(describeDataset(full, {}).summary)
    const record = recordOf(dataset)
    expect(record).toEqual(recordOf(full))
    const restored = restoreSnapshot(record.header, snapshotChunks(dataset))
    for (const own of [dataset, restored]) {
      expect(own.features.filter((column) => !ListedColumn.cellsOf(column)).length).toBeLessThan(5)
    }
    expect(restored.features).toEqual(features)
  })
})

it('reads a column again as text if words follow its first zeros', () => {
  const rows = cells.map((own, row) => [row > 110 ? 'late' : '0', ...own, label(row)].join(','))
  expect(read(rows.join('\n')).features[0]).toMatchObject({ categories: ['0', 'late'] })
})
