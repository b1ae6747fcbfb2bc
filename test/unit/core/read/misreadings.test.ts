import { describe, expect, it } from 'vitest'
import { describeDataset } from '#core/data/summary'
import { times } from '../../../support/made-up-data'
import { doubtsOf, expectRefusal, notesOf, read } from './reading'

const lines = (count: number, line: (row: number) => string) => `${times(count, line).join('\n')}\n`
const measures = (row: number, count: number) =>
  times(count, (column) => `${(row * 7 + column * 5) % 11}.${row}1`).join()
const flag = (row: number) => Number(row % 4 === 0)

describe('labels with a space and a number', () => {
  it.each([
    ['a wide table', 10_000, `${times(10_000, (at) => `g${at}`).join()},class\n`, measures],
    ['words', 2, '', (row: number) => `${row % 3 ? 'red' : 'blue'},${row % 5 ? 'x' : 'y'}`],
    ['one input', 1, '', (row: number) => (row % 3 ? 'red' : 'blue')],
  ])('do not make spaces the separator of %s', (_name, inputs, header, cells) => {
    const dataset = read(header + lines(50, (row) => `${cells(row, inputs)},tissue ${flag(row)}`))
    expect([dataset.features.length, dataset.labels.length]).toEqual([inputs, 50])
    expect(dataset.classes).toEqual(['tissue 0', 'tissue 1'])
  })
})

it('asks where both spaces and commas part words from numbers', () => {
  const text = lines(40, (row) => `${row % 7} to ${row % 5},grade ${flag(row)}`)
  expect(doubtsOf(read(text))).toContain('separator')
})

describe('headers of numbers', () => {
  const classLast = lines(40, (row) => `${measures(row, 3)},${flag(row)}`)
  const classFirst = lines(40, (row) => `${row % 4 ? 'a' : 'b'},${measures(row, 3)}`)
  it.each([
    ['0,1,2,0', classLast, 4],
    ['400.5,410.2,421.7,type', classLast, 4],
    ['label,400,410,425', classFirst, 1],
    ['variety,1990,2005,2010', classFirst, 1],
  ])('reads %s as names, and asks', (header, body, column) => {
    const dataset = read(`${header}\n${body}`, { class: column })
    expect([dataset.labels.length, dataset.classes.length]).toEqual([40, 2])
    expect(doubtsOf(dataset)).toEqual(['header'])
  })

  it('keeps a first row of a rare class whose numbers happen to be in order', () => {
    expect(read(`5.1,3.5,1.4,rare\n${classLast}`).labels).toHaveLength(41)
  })

  it('keeps 0,1,2,0 as data among small whole numbers', () => {
    const dataset = read(`0,1,2,0\n${lines(40, (row) => `${row % 2},${row % 3},1,${flag(row)}`)}`)
    expect([dataset.labels.length, doubtsOf(dataset)]).toEqual([41, []])
  })
})

describe('what lies below a table', () => {
  const table = `a,b,c\n${lines(8, (row) => `${row % 3},${row},${flag(row)}`)}`

  it('skips footnotes below an empty line', () => {
    const dataset = read(`${table}\nSource: a survey\nAll rights reserved\n`)
    expect(dataset.labels).toHaveLength(8)
    expect(notesOf(dataset)).toMatch(/lines 11, 12/)
  })

  it('refuses a phrase among the rows, or one that may be a row cut short', () => {
    expectRefusal(`${table}\nSecond batch\n1,2,0\n`, /line 11: the row has 1 cell/)
    expectRefusal(`${table}New Yo`, /line 10: the row has 1 cell/)
  })
})

it('places a doubt about a type, and does not call that column an identifier', () => {
  const text = `a,b,c\n${lines(40, (row) => `1,${row < 2 ? 'lost' : `${row}.5`},${flag(row)}`)}`
  const { doubts } = describeDataset(read(text), {}).summary
  expect(doubts).toMatchObject([{ code: 'may-be-numeric', columns: [{ name: 'b' }] }])
})

it('does not call a column a giveaway because the rare rows lie in pairs', () => {
  const text = lines(50, (row) => `${row}.5,${[4, 5].includes(row % 10) ? 'rare' : 'usual'}`)
  expect(describeDataset(read(text), {}).summary.doubts).toEqual([])
})
