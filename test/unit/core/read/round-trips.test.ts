import { gzipSync } from 'node:zlib'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { InputError } from '#core/base/errors'
import { bytesOf, foldFilesOf, keelOf, workbookOf, zipOf } from '../../../support/file-writers'
import type { Content, Rows } from '../../../support/file-writers'
import { rowsOf } from './reading'
import { open } from './sources'

const namesOf = (rows: Rows) => rows[0].slice(1).map((_, at) => `x${at + 1}`)
const lines = (rows: Rows, write: (row: Rows[number]) => string) =>
  `${rows.map(write).join('\n')}\n`
const pairs = (row: Rows[number], write: (at: number, cell: unknown) => string) =>
  row.flatMap((cell, at) => (cell === 0 || cell === 'p' ? [] : [write(at, cell ?? '?')]))
const sheetOf = (rows: Rows) => ({ Data: [[...namesOf(rows), 'class'], ...rows] })

function libsvmOf(rows: Rows, base: number) {
  // The first row lists every cell, since nothing else tells the width and the base.
  const cells = (row: Rows[number]) =>
    row
      .slice(0, -1)
      .flatMap((cell, at) =>
        cell === 0 && row !== rows[0] ? [] : [`${at + base}:${cell ?? 'nan'}`],
      )
  return lines(rows, (row) => [row.at(-1), ...cells(row)].join(' '))
}

const formats: Record<string, (rows: Rows) => Content> = {
  KEEL: keelOf,
  'sparse ARFF': (rows) =>
    `${keelOf(rows).split('@data')[0]}@data\n` +
    lines(rows, (row) => `{${pairs(row, (at, cell) => `${at} ${cell}`).join(', ')}}`),
  LIBSVM: (rows) => libsvmOf(rows, 1),
  'zero-based LIBSVM': (rows) => libsvmOf(rows, 0),
  'C4.5': (rows) =>
    zipOf({
      'a.names': `p, n.\n${namesOf(rows)
        .map((name) => `${name}: continuous.\n`)
        .join('')}`,
      'a.data': lines(rows, (row) => row.map((cell) => cell ?? '?').join(',')),
    }),
  xlsx: (rows) => workbookOf(sheetOf(rows), 'xlsx'),
  xls: (rows) => workbookOf(sheetOf(rows), 'xls'),
  folds: (rows) => zipOf(foldFilesOf('a-2', [rows.slice(0, 2), rows.slice(2)])),
}

const containers: Record<string, (content: Content) => Content> = {
  gzip: (content) => gzipSync(content),
  zip: (content) => zipOf({ 'folder/a.dat': content }),
  'stored zip': (content) => zipOf({ 'a.dat': content }, 0),
}

const cell = fc.oneof(
  fc.constantFrom(0, 0, null),
  fc.integer(),
  // SheetJS miswrites the most extreme doubles in .xls.
  fc.tuple(fc.integer(), fc.constantFrom(7, 3e-30, 3e30)).map(([top, bottom]) => top / bottom),
)
const tables = fc.integer({ min: 1, max: 5 }).chain((width) => {
  const inputs = fc.array(cell, { minLength: width, maxLength: width })
  const row = fc.tuple(inputs, fc.constantFrom('p', 'n')).map(([cells, label]) => [...cells, label])
  return fc
    .array(row, { minLength: 2, maxLength: 8 })
    .map((rows): Rows => [[...Array(width).fill(1), 'p'], ...rows])
})

const sample: Rows = Array.from({ length: 12 }, (_, at) => [at / 4, at % 3, at % 4 ? 'n' : 'p'])

/** The rows, or undefined for an InputError. */
async function rowsOrRefusal(content: Uint8Array) {
  try {
    return rowsOf(await open(content))
  } catch (error) {
    if (error instanceof InputError) return undefined
    throw error
  }
}

function mutations(bytes: Uint8Array) {
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(0, 255, ...bytesOf('{}:,\n 9')))
  const edit = fc.tuple(fc.noBias(fc.nat(bytes.length - 1)), byte)
  return fc.array(edit, { minLength: 1, maxLength: 4 }).map((edits) => {
    const copy = Uint8Array.from(bytes)
    for (const [at, value] of edits) copy[at] = value
    return copy
  })
}

const cuts = (bytes: Uint8Array) =>
  fc.noBias(fc.nat(bytes.length - 1)).map((length) => bytes.subarray(0, length))

describe.each(Object.entries(formats))('%s', (_, write) => {
  it('is read back, inside any archives', async () => {
    const layers = fc.array(fc.constantFrom(...Object.values(containers)), { maxLength: 2 })
    const roundTrip = fc.asyncProperty(tables, layers, async (rows, wrappers) => {
      const content = wrappers.reduce((inner, wrap) => wrap(inner), write(rows))
      expect(rowsOf(await open(content))).toEqual(rows)
    })
    await fc.assert(roundTrip, { seed: 3, numRuns: 60 })
  })

  it('gives a data set or an InputError when mutated or cut', async () => {
    const bytes = bytesOf(write(sample))
    const survives = fc.asyncProperty(fc.oneof(mutations(bytes), cuts(bytes)), async (damaged) => {
      const cells = (await rowsOrRefusal(damaged))?.flat() ?? []
      expect(cells.filter((value) => value === undefined || value === Infinity)).toEqual([])
    })
    await fc.assert(survives, { seed: 4, numRuns: 300 })
  })
})

describe.each([
  ...Object.entries(containers).map(([name, wrap]) => [name, wrap(keelOf(sample))] as const),
  ...['xlsx', 'folds'].map((name) => [name, formats[name](sample)] as const),
])('a damaged %s', (_, content) => {
  const bytes = bytesOf(content)

  it('is refused if it is cut short', async () => {
    const refused = fc.asyncProperty(cuts(bytes), async (cut) => !(await rowsOrRefusal(cut)))
    await fc.assert(refused, { seed: 5, numRuns: 200 })
  })

  it('never gives other rows', async () => {
    const same = fc.asyncProperty(mutations(bytes), async (damaged) => {
      expect([undefined, sample]).toContainEqual(await rowsOrRefusal(damaged))
    })
    await fc.assert(same, { seed: 6, numRuns: 300 })
  })
})
