import { describe, expect, it } from 'vitest'
import type { ReadOptions } from '#core/data/options'
import { headingsBeside, originsOfRows } from '#core/data/origins'
import { restoreSnapshot, snapshotChunks } from '#core/data/snapshot'
import { viewOf } from '#core/data/study-rows'
import { describeDataset } from '#core/data/summary'
import { recordOf } from '#engine/store/snapshot-record'
import { times } from '../../../support/made-up-data'
import { read } from '../read/reading'

const table = (header: string, rows: number, line: (row: number) => string) =>
  `${header}\n${times(rows, line).join('\n')}\n`
const noise = (row: number) => Math.sin(row).toFixed(3)
const side = (row: number) => (row % 3 === 0 ? 'p' : 'n')

/** Through a stored copy, as an export sees them. */
function origins(text: string, options: ReadOptions = {}) {
  const dataset = read(text, options)
  const stored = restoreSnapshot(recordOf(dataset).header, snapshotChunks(dataset))
  const { lines, identifiers } = originsOfRows(stored, viewOf(describeDataset(dataset, options)))
  return {
    lines: [...(lines ?? [])],
    ...Object.fromEntries(identifiers.map((c) => [c.name, c.cells])),
  }
}

describe("a row's origin", () => {
  it('is its line, past unlabelled rows, empty lines and classes that are left out', () => {
    const text = 'k,x,y\na,1,p\nb,2,?\n\nc,3,o\nd,4,n\n'
    expect(origins(text, { id: ['k'], positive: 'p', negative: 'n' })).toEqual({
      lines: [2, 6],
      k: ['a', 'd'],
    })
  })

  it.each([
    ['claim_id', (row: number) => String(row).padStart(4, '0'), {}],
    ['claim_id', (row: number) => `${9007199254740993n + BigInt(row) * 1001n}`, {}],
    ['claim_id', (row: number) => (row === 4 ? 'NA' : `${row}.0`), { id: ['claim_id'] }],
    // Nothing but its values gives this one away.
    ['k', (row: number) => `00${100 + row}`, {}],
    ['when', (row: number) => `${row}.50`, { time: 'when' }],
    ['ward', (row: number) => `0${row % 7}`, { group: 'ward' }],
  ])('holds %s as written, case %#', (name, cell, options: ReadOptions) => {
    const text = table(`x,${name},y`, 60, (row) => `${noise(row)},${cell(row)},${side(row)}`)
    expect(origins(text, options)).toEqual({
      lines: times(60, (row) => row + 2),
      [name]: times(60, cell),
    })
  })

  it('does not hold an ignored measurement', () => {
    const text = table('w,x,y', 60, (row) => `${noise(row)},${row % 4},${side(row)}`)
    expect(Object.keys(origins(text, { ignore: ['w'] }))).toEqual(['lines'])
  })

  it('changes the stored copy, but not the data hash', () => {
    const [a, b] = ['x,y\n1,p\n2,n\n', 'x,y\n1,p\n\n2,n\n'].map((text) => recordOf(read(text)))
    expect(a.dataHash).toBe(b.dataHash)
    expect(a.id).not.toBe(b.id)
  })

  it("gets a heading that is none of Ballast's, in any case", () => {
    const names = ['Row', 'Row (2)', 'k']
    expect(headingsBeside((name) => name === 'row', names)).toEqual(['Row (3)', 'Row (2)', 'k'])
  })
})

const summaryOf = (text: string, options: ReadOptions = {}) =>
  describeDataset(read(text, options), options).summary

it('a serial number of which a few repeat is an identifier as well as the group', () => {
  const text = table(
    'k,x,y',
    1500,
    (row) => `${5000 + (row < 3 ? row + 9 : row)},${noise(row)},${side(row)}`,
  )
  expect(summaryOf(text)).toMatchObject({ features: 1, roles: { id: ['k'], group: 'k' } })
})

describe('what the file excludes', () => {
  const keel = (roles: string) =>
    `@relation r\n${['size', 'weight', 'after'].map((name) => `@attribute ${name} real\n`).join('')}@attribute y {p,n}\n${roles}\n@data\n1,2,3,p\n4,5,6,n\n`
  const orange =
    'x\tname\tw\tafter\ty\nc\td\tc\tc\td\n\tmeta\tweight\tignore\tclass\n1\ta\t1\t1\tp\n2\tb\t1\t0\tn\n'

  it.each([
    ['@inputs size, weight\n@outputs y', ['size', 'weight']],
    ['@inputs size, weight', ['size', 'weight']],
    ['@inputs size, wieght\n@outputs y', ['size', 'weight']],
    ['@inputs size, wieght, after\n@outputs y', ['size', 'weight', 'after']],
  ])('is no input under %j', (roles, inputs) => {
    expect(read(keel(roles)).features.map(({ name }) => name)).toEqual(inputs)
  })

  it('is an identifier if it is meta, and comes back if it is kept', () => {
    expect(summaryOf(orange)).toMatchObject({ features: 1, roles: { id: ['name'] }, doubts: [] })
    expect(summaryOf(orange, { keep: ['name', 'w'] })).toMatchObject({
      features: 3,
      roles: { id: [] },
    })
    expect(summaryOf(orange, { class: 'after' }).className).toBe('after')
    expect(() => read(orange, { ignore: ['x'] })).toThrow(/leaves out every column.*--keep/)
  })
})

describe('the class', () => {
  const headed = (header: string, options?: ReadOptions) =>
    summaryOf(
      table(header, 60, (row) => `${row % 5 === 0 ? 1 : 0},${noise(row)},${side(row)}`),
      options,
    )
  const offered = (header: string, options?: ReadOptions) =>
    headed(header, options).doubts.flatMap(({ answers }) => answers.map((answer) => answer.class))

  it.each(['Class', 'LABEL', 'target'])(
    'is the column called %s, unless another is named',
    (name) => {
      const header = `${name},x,smoker`
      expect(headed(header)).toMatchObject({ className: name, doubts: [] })
      expect(headed(header).notes).toContainEqual({ code: 'class-by-name', column: name })
      expect(headed(header, { class: 3 })).toMatchObject({ className: 'smoker', doubts: [] })
      expect(headed(header, { keep: [1] })).toMatchObject({ className: 'smoker', doubts: [] })
    },
  )

  it('is a doubt where two columns are called so', () => {
    expect(offered('label,x,class')).toEqual(['class', 'label'])
  })

  it.each(['Machine failure', 'isFraud', 'Churn', 'default', 'outcome', 'is_late', 'late_flag'])(
    'is a doubt beside %s, unless the last column is named like one',
    (name) => {
      expect(offered(`${name},x,smoker`)).toEqual([name, 'smoker'])
      expect(offered(`${name},x,y`)).toEqual([])
      expect(offered(`${name},x,smoker`, { positive: 'p' })).toEqual([])
    },
  )

  it('is no doubt beside a measurement with such a name', () => {
    expect(offered('a,default_rate,smoker')).toEqual([])
  })
})
