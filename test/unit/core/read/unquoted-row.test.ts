import { describe, expect, it } from 'vitest'
import { randomFor } from '#core/base/random'
import { UnquotedRow } from '#core/read/delimited/unquoted-row'

const rowOf = (content: string, separator: string, mostCells = 100) =>
  new UnquotedRow(separator.charCodeAt(0), mostCells).read(1, content)

describe('a row with no quotes', () => {
  it('has the cells of a split, and the values that Number gives', () => {
    const random = randomFor('unquoted')
    const letters = '0012345678901234567899..,;;- ex'
    const row = rowOf('', ';')
    let numbers = 0
    for (let trial = 0; trial < 500; trial++) {
      const content = Array.from({ length: 30 }, () => letters[random.below(letters.length)]).join(
        '',
      )
      const cells = content.split(';')
      row.read(1, content)
      expect(Array.from({ length: row.width }, (_, at) => row.text(at))).toEqual(
        cells.map((cell) => cell.trim()),
      )
      cells.forEach((cell, at) => {
        const value = row.plainNumber(at, '.')
        if (Number.isNaN(value)) return
        expect(value).toBe(Number(cell))
        expect(cell).toMatch(/\d/)
        numbers++
      })
    }
    expect(numbers).toBeGreaterThan(100)
  })

  it('leaves codes, long numbers and other marks to the text', () => {
    const row = rowOf('1.5;1,5;-12;007;0.10;1234567890123456;-;.;', ';')
    const under = (mark?: '.' | ',') =>
      Array.from({ length: row.width }, (_, at) => row.plainNumber(at, mark))
    expect(under('.')).toEqual([1.5, NaN, -12, NaN, 0.1, NaN, NaN, NaN, NaN])
    expect(under(',')).toEqual([NaN, 1.5, -12, NaN, NaN, NaN, NaN, NaN, NaN])
    expect(under()).toEqual([NaN, NaN, -12, NaN, NaN, NaN, NaN, NaN, NaN])
  })

  it('reads the 17 digits that programs write', () => {
    const cells = ['-0.30000000000000004', '1.7976931348623157', `0.${'0'.repeat(40)}1`]
    const row = rowOf(cells.join(','), ',')
    expect(cells.map((_, at) => row.plainNumber(at, '.'))).toEqual([
      -(0.1 + 0.2),
      1.7976931348623157,
      1e-41,
    ])
    expect(row.plainNumber(0, ',')).toBeNaN()
  })

  it('takes a comma as the separator where it is one, and stops at the most cells', () => {
    const row = rowOf('1,5,6,7', ',', 3)
    expect([row.width, row.plainNumber(0, ',')]).toEqual([3, 1])
  })
})
