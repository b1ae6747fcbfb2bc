import { describe, expect, it } from 'vitest'
import { buildDataset } from '#core/read/build-dataset'
import { checkBytes, checkSize } from '#core/read/limits'
import { tableOfText } from '#core/read/read-dataset'
import { expectRefusal, fileOf, read } from './reading'

describe('limits', () => {
  it('cover a million rows of 50 columns, and 10,000 columns', () => {
    expect(() => checkSize('f', 1_000_000, 51)).not.toThrow()
    expect(() => checkBytes('f', 1_000_000 * 50 * 21)).not.toThrow()
    const row = (label: string) => `${'1,'.repeat(10_000)}${label}\n`
    expect(read(row('a') + row('b') + row('a')).features).toHaveLength(10_000)
  })

  it.each([
    [8_000_001, 2, /8,000,000 rows/],
    [2, 250_001, /250,000 columns/],
    [1_000_000, 151, /150,000,000 cells/],
    [100_000, 10_001, /1,000,000,000 cells/],
  ])('refuse %i rows of %i columns before a row is read', (rowLimit, width, message) => {
    const table = {
      ...tableOfText(fileOf('x,c\n1,a'), {}),
      columns: Array(width).fill({ name: '' }),
      rowLimit,
      rows: () => expect.unreachable(),
    }
    expect(() => buildDataset(table, {})).toThrow(message)
  })

  it('refuse a file that is too large or too wide, and a line without end', () => {
    expect(() => checkBytes('f', 2_000_000_001)).toThrow(/2 GB/)
    expectRefusal(`${'1;'.repeat(300_000)}a\n`.repeat(2), /250,000 columns/)
    expectRefusal(`x,c\n${'a'.repeat(10_000_001)}`, /line 2: .*10,000,000 characters/)
  })
})

it('reports rising progress that ends at 1', () => {
  const shares: number[] = []
  const table = tableOfText(fileOf(`${'1,'.repeat(99)}a\n`.repeat(12_000)), {})
  buildDataset(table, {}, (share) => shares.push(share))
  expect(shares.length).toBeGreaterThan(2)
  expect(shares).toEqual([...new Set(shares)].sort())
  expect(shares.at(-1)).toBe(1)
})
