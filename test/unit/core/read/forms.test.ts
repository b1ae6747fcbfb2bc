// Tables are written in every form that people save them in, and must be read back the same.
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { InputError } from '#core/base/errors'
import type { ReadOptions } from '#core/data/options'
import { DECIMAL_MARKS, SEPARATORS } from '#core/data/reading'
import { read, rowsOf } from './reading'

const CHARACTERS = { comma: ',', semicolon: ';', tab: '\t', bar: '|', spaces: '  ' }

/** The characters that an encoding has, by asking the decoder about every pair of bytes. */
function encoderFor(encoding: string) {
  const decoder = new TextDecoder(encoding)
  const decode = (bytes: number[]) =>
    decoder.decode(Uint8Array.from(bytes), { stream: true }) + decoder.decode()
  const codes = new Map<string, number[]>()
  for (let code = 0xffff; code >= 0; code--) {
    const bytes = code > 0xff ? [code >> 8, code & 0xff] : [code]
    if (code <= 0xff || (code >= 0xa140 && encoding !== 'windows-1252'))
      codes.set(decode(bytes), bytes)
  }
  return (text: string) => Uint8Array.from([...text].flatMap((character) => codes.get(character)!))
}

const chinese = { names: ['年龄', '收入', '地区', '类别'], words: ['北京', '上海', '正常', '异常'] }
const western = {
  names: ['Größe', 'prix €', 'région', 'class'],
  words: ['Zürich', "l'été, tôt", 'oui', 'non'],
}
const SCRIPTS = [
  { ...western, encoding: 'utf-8', encode: (text: string) => Buffer.from(text) },
  { ...chinese, encoding: 'utf-8', encode: (text: string) => Buffer.from(`\ufeff${text}`) },
  {
    ...chinese,
    encoding: 'utf-16le',
    encode: (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  },
  {
    ...western,
    encoding: 'utf-16be',
    encode: (text: string) => Buffer.from(text, 'utf16le').swap16(),
  },
  { ...western, encoding: 'windows-1252', encode: encoderFor('windows-1252') },
  { ...chinese, encoding: 'gbk', encode: encoderFor('gbk') },
  {
    names: ['年齡', '收入', '地區', '類別'],
    words: ['台北', '高雄', '正常', '異常'],
    encoding: 'big5',
    encode: encoderFor('big5'),
  },
]

const cents = fc.integer({ min: -999_999_999, max: 999_999_999 }).map((count) => count / 100)
const orMissing = <T>(value: fc.Arbitrary<T>) => fc.option(value, { freq: 6 })
const drawnRow = fc.tuple(cents, orMissing(cents), orMissing(fc.nat(1)), fc.nat(1))

const savedTable = fc.record({
  drawn: fc.array(drawnRow, { maxLength: 6 }),
  script: fc.constantFrom(...SCRIPTS),
  separator: fc.constantFrom(...SEPARATORS),
  decimal: fc.constantFrom(...DECIMAL_MARKS),
  grouping: fc.constantFrom('none', 'mark', ' '),
  lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
  missing: fc.constantFrom('?', 'NA', 'NaN', '<null>', ''),
  title: fc.constantFrom([], ['Survey of 2020', ''], ['# made on Monday, by hand']),
  header: fc.boolean(),
  quoted: fc.boolean(),
  padded: fc.boolean(),
  trailing: fc.boolean(),
  emptyRows: fc.boolean(),
})
type Saved = typeof savedTable extends fc.Arbitrary<infer Value> ? Value : never

/** Each value occurs at least twice, as in any real table. */
function valuesOf({ drawn, script: { words } }: Saved) {
  const fixed = [0, 1, 0, 1].map((code) => [1.25, 2.5, code, code] as const)
  return [...drawn, ...fixed].map(([a, b, word, label]) => [
    a,
    b,
    word === null ? null : words[word],
    words[2 + label],
  ])
}

function writeNumber(value: number, { decimal, grouping }: Saved) {
  const [mark, otherMark] = decimal === 'comma' ? ',.' : '.,'
  const [whole, fraction] = value.toFixed(2).split('.')
  const between = { none: '', mark: otherMark, ' ': ' ' }[grouping]
  return whole.replace(/\B(?=(\d{3})+$)/g, between) + mark + fraction
}

function write(saved: Saved) {
  const separator = CHARACTERS[saved.separator]
  const cell = (value: string | number | null) => {
    const text = typeof value === 'number' ? writeNumber(value, saved) : (value ?? saved.missing)
    const needsQuotes = text.includes(separator[0]) || (text === '' && saved.separator === 'spaces')
    const written = saved.quoted || needsQuotes ? `"${text}"` : text
    return saved.padded ? ` ${written} ` : written
  }
  const rows = [...(saved.header ? [saved.script.names] : []), ...valuesOf(saved)]
  const lines = rows.map((row) => row.map(cell).join(separator) + (saved.trailing ? separator : ''))
  if (saved.emptyRows) lines.splice(2, 0, '', separator.repeat(3))
  return saved.script.encode([...saved.title, ...lines].join(saved.lineEnd))
}

function optionsOf({ script, separator, decimal, header, title }: Saved) {
  return { encoding: script.encoding, separator, decimal, header, skip: title.length }
}

describe('a table in any form', () => {
  it('is read back, with the form reported and nothing in doubt', () => {
    const property = fc.property(savedTable, (saved) => {
      const dataset = read(write(saved))
      expect(rowsOf(dataset)).toEqual(valuesOf(saved))
      // The Western words have the same bytes in Windows-1250, so either name is true.
      const encoding = dataset.reading.encoding?.replace('1250', '1252')
      expect({ ...dataset.reading, encoding }).toMatchObject({ ...optionsOf(saved), doubts: [] })
      if (saved.header) expect(dataset.columnNames).toEqual(saved.script.names)
    })
    fc.assert(property, { seed: 4, numRuns: 400 })
  })

  it('is read the same with any of its true options given', () => {
    const keys = fc.subarray(['encoding', 'separator', 'decimal', 'header', 'skip'])
    const property = fc.property(savedTable, keys, (saved, given) => {
      const options = Object.entries(optionsOf(saved)).filter(([key]) => given.includes(key))
      expect(rowsOf(read(write(saved), Object.fromEntries(options)))).toEqual(valuesOf(saved))
    })
    fc.assert(property, { seed: 5, numRuns: 200 })
  })

  it('gives a sound data set or an InputError when damaged, whatever the options', () => {
    const columns = fc.array(fc.integer({ min: 1, max: 4 }), { maxLength: 2 })
    const anyOptions: fc.Arbitrary<ReadOptions> = fc.record(
      {
        separator: fc.constantFrom(...SEPARATORS),
        decimal: fc.constantFrom(...DECIMAL_MARKS),
        header: fc.boolean(),
        skip: fc.nat(4),
        nominal: columns,
        numeric: columns,
        missing: fc.subarray(['2.5', 'NA', 'oui']),
      },
      { requiredKeys: [] },
    )
    const edits = fc.array(fc.tuple(fc.nat(400), fc.nat(255)), { maxLength: 3 })
    const outcomes = { read: 0, refused: 0 }
    const survives = (bytes: Uint8Array, options: ReadOptions) => {
      let dataset
      try {
        dataset = read(bytes, options)
      } catch (error) {
        expect(error).toBeInstanceOf(InputError)
        return void outcomes.refused++
      }
      outcomes.read++
      expect(rowsOf(dataset).flat()).not.toContain(undefined)
      for (const { values } of dataset.features) expect(values).toHaveLength(dataset.labels.length)
    }
    const property = fc.property(
      savedTable,
      anyOptions,
      edits,
      fc.nat(20),
      (saved, options, changes, cut) => {
        const bytes = write(saved)
        survives(bytes, options)
        for (const [at, byte] of changes) bytes[at % bytes.length] = byte
        survives(bytes.subarray(0, bytes.length - cut), {})
      },
    )
    fc.assert(property, { seed: 6, numRuns: 400 })
    expect(Math.min(outcomes.read, outcomes.refused)).toBeGreaterThan(100)
  })
})
