import { describe, expect, it } from 'vitest'
import { times } from '../../../support/made-up-data'
import { notesOf, read } from './reading'

const rows = times(20, (row) => `${row % 5 ? 'no' : 'yes'}\t${row}.5\t${row % 3}\n`).join('')
const kindsOf = (text: string) => read(text).features.map(({ name, kind }) => `${name} ${kind}`)

describe("Orange's header", () => {
  it.each([
    ['words', 'discrete\tcontinuous\tdiscrete\nclass\t\t'],
    ['letters, and no trailing tabs', 'd\tc\td\nc'],
    ['lists of values', 'no yes\tcontinuous\t0 1 2\nclass\tunit=cm\t'],
  ])('gives the class and the types in %s', (_form, declarations) => {
    const text = `sick\tlength\tgrade\n${declarations}\n${rows}`
    expect([read(text).classes, read(text).labels.length]).toEqual([['no', 'yes'], 20])
    expect(kindsOf(text)).toEqual(['length numeric', 'grade nominal'])
  })

  it('keeps the first row where no column has a role', () => {
    const dataset = read(`sick\tlength\tgrade\ndiscrete\tcontinuous\tdiscrete\n\t\t\n${rows}`)
    expect([dataset.classes, dataset.labels.length]).toEqual([['0', '1', '2'], 20])
  })

  it('names the columns that it marks as no input', () => {
    const dataset = read(`sick\tlength\tgrade\nd\tc\td\nclass\t\tmeta\n${rows}`)
    expect(notesOf(dataset)).toContain('leaves "grade" out of the inputs')
  })

  it.each([
    ['letters', 'cap,stem\nc,d\nc,m\nc,x\nd,d\n'],
    [
      'the word for a type',
      'flow,grade\ncontinuous,very low\nbroken,high\ncontinuous,low\nbroken,low\n',
    ],
  ])('is not seen in rows of %s', (_cells, text) => {
    expect(read(text, { header: true }).labels).toHaveLength(4)
  })
})
