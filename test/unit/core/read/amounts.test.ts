import { describe, expect, it } from 'vitest'
import type { ReadOptions } from '#core/data/options'
import { doubtsOf, expectRefusal, notesOf, read, rowsOf } from './reading'

const table = (cells: string[], separator = ',') =>
  ['x', ...cells]
    .map((cell, at) => `"${cell}"${separator}${at ? 'ab'[at % 2] : 'class'}`)
    .join('\n')
const valuesOf = (text: string, options: ReadOptions = {}) =>
  rowsOf(read(text, options)).map(([x]) => x)
const many = <T>(count: number, make: (at: number) => T) =>
  Array.from({ length: count }, (_, at) => make(at))

describe('amounts with one currency or unit', () => {
  it.each([
    [['$0', '$1,200 ', '$35'], ',', [0, 1200, 35]],
    [['$1,200.50', '-$3', '($4)', '$(5)', '0'], ';', [1200.5, -3, -4, -5, 0]],
    [['70 kg', '81,5 kg', '9 kg', '?'], ';', [70, 81.5, 9, null]],
    [['1.200 €', '3,5 €'], ';', [1200, 3.5]],
  ])('%j are numbers, with a note', (cells, separator, values) => {
    const text = table(cells, separator)
    expect(valuesOf(text)).toEqual(values)
    expect(notesOf(read(text))).toMatch(/read without their/)
    expect(doubtsOf(read(text))).toEqual([])
    expect(read(text, { nominal: ['x'] }).features[0].kind).toBe('nominal')
  })

  it.each([[['70 kg', '150 lb', '9 kg']], [['4WD', '4WD', 'FWD']], [['2', '4', '5more', '5more']]])(
    '%j stay text',
    (cells) => {
      expect(valuesOf(table(cells))).toEqual(cells)
      expect(doubtsOf(read(table(cells)))).toEqual([])
    },
  )

  it('show that the words above them are a header', () => {
    const { reading } = read('price,sold\n$1,yes\n$2,no\n$3,yes')
    expect(reading).toMatchObject({ header: true, doubts: [] })
  })

  it('are found where the first rows have none', () => {
    expect(valuesOf(table([...many(400, () => '0'), '$7'])).at(-1)).toBe(7)
    expect(valuesOf(table([...many(400, () => '?'), '7 kg'])).at(-1)).toBe(7)
  })

  it('have words among them treated as other numbers do', () => {
    const amounts = many(20, (at) => `$${at}`)
    const values = many(20, (at) => at)
    expect(valuesOf(table([...amounts, 'lost']))).toEqual([...values, null])
    const twice = table([...amounts, 'lost', 'lost'])
    expect(doubtsOf(read(twice))).toEqual(['numeric'])
    expect(valuesOf(twice, { numeric: ['x'] })).toEqual([...values, null, null])
  })

  it('raise a doubt if nothing shows the decimal mark, and are refused if they mix two', () => {
    const text = table(['1.200 €', '35 €'], ';')
    expect(doubtsOf(read(text))).toEqual(['decimal'])
    expect(valuesOf(text)).toEqual([1.2, 35])
    expect(valuesOf(text, { decimal: 'comma' })).toEqual([1200, 35])
    expectRefusal(table(['1,5 kg', '2.5 kg'], ';'), /one decimal mark.*--nominal/)
  })

  it('show the decimal mark that a model keeps for new rows', () => {
    expect(read(table(['1,5 kg', '2 kg'], ';')).reading.decimal).toBe('comma')
  })
})
