import fc from 'fast-check'
import Papa from 'papaparse'
import { describe, expect, it } from 'vitest'
import { InputError } from '#core/base/errors'
import { parseShortDecimal } from '#core/read/columns/numbers'
import { readTextTable } from '#core/read/text-table'
import { fileOf, read, rowsOf } from './reading'

const textOf = (characters: string, maxLength: number) =>
  fc.string({ unit: fc.constantFrom(...characters), maxLength })

describe('reading, for any input', () => {
  it('gives short decimals the same bits as Number()', () => {
    const decimal = fc.stringMatching(/^-?\d{0,9}\.?\d{0,9}$/)
    let short = 0
    const agrees = (cell: string) => {
      const value = parseShortDecimal(cell, '.')
      expect(parseShortDecimal(cell.replace('.', ','), ',')).toBe(value)
      if (Number.isNaN(value)) return
      short++
      expect(value).toBe(cell === '' ? NaN : Number(cell))
    }
    fc.assert(fc.property(fc.oneof(decimal, textOf('01.-e ', 5)), agrees), {
      seed: 1,
      numRuns: 5000,
    })
    expect(short).toBeGreaterThan(1000)
  })

  it('reads back the numbers and text that Papa Parse writes', () => {
    const word = textOf('ab ,;"\'\t\n|é', 6).map((middle) => `w${middle}w`)
    const number = fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0)
    const table = fc.array(fc.tuple(number, word, word), { minLength: 1, maxLength: 8 })
    const form = fc.record({
      delimiter: fc.constantFrom(',', ';', '\t', ' '),
      newline: fc.constantFrom('\n', '\r\n', '\r'),
      quotes: fc.constantFrom(true, [false, true, true]),
    })
    const roundTrip = fc.property(table, form, (data, config) => {
      const text = Papa.unparse({ fields: ['x', 't', 'class'], data }, config)
      expect(rowsOf(read(text, { spellings: 'apart' }))).toEqual(data)
      expect(readTextTable(fileOf(text)).rows.map(({ cells }) => cells[1])).toEqual(
        data.map((row) => row[1]),
      )
    })
    fc.assert(roundTrip, { seed: 2, numRuns: 1000 })
  })

  it.each([
    'a,b,class\n1.5,"x, y",p\n2,z,n\n?,z,n\n',
    "@relation r\n@attribute a real\n@attribute 'b' {x, 'y'}\n@attribute c {p,n}\n@outputs c\n@data\n1,x,p\n2,'y',n\n",
  ])('gives a sound data set or an InputError for a damaged %j', (text) => {
    const edit = fc.tuple(fc.nat(text.length), fc.nat(30), textOf(',;\t "\'\n\r{}%@#\\1.x', 4))
    const survives = fc.property(fc.array(edit, { maxLength: 4 }), (edits) => {
      const damaged = edits.reduce(
        (t, [at, cut, put]) => t.slice(0, at) + put + t.slice(at + cut),
        text,
      )
      let dataset
      try {
        dataset = read(damaged)
      } catch (error) {
        expect(error).toBeInstanceOf(InputError)
        return
      }
      expect(rowsOf(dataset).flat()).not.toContain(undefined)
      for (const { values } of dataset.features) expect(values).toHaveLength(dataset.labels.length)
    })
    fc.assert(survives, { seed: 3, numRuns: 2000 })
  })
})
