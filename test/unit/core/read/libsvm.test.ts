import { describe, expect, it } from 'vitest'
import { expectRefusal, notesOf, read, rowsOf } from './reading'

describe('LIBSVM rows', () => {
  it('reads omitted cells as zero, among comments and query ids', () => {
    const dataset = read('# made by hand\n+1 qid:7 1:0.5 3:-2e1 # first\n-1\n\n-1\tqid:8 2:4 1:nan')
    expect(rowsOf(dataset)).toEqual([
      [0.5, 0, -20, '+1'],
      [0, 0, 0, '-1'],
      [null, 4, 0, '-1'],
    ])
    expect(dataset).toMatchObject({ classColumn: 1, reading: { format: 'libsvm' } })
    expect(notesOf(dataset)).toMatch(/qid/)
  })

  it('takes omitted cells for numbers, unless 0 is named as missing', () => {
    const text = '1 1:2 3:?\n0 1:5\n0 3:?'
    expect(read(text).notes).toEqual([])
    expect(rowsOf(read(text, { missing: ['0'] }))).toEqual([
      [2, null, null, '1'],
      [5, null, null, '0'],
      [null, null, null, '0'],
    ])
  })

  it('counts from zero if any row does', () => {
    expect(read('1 1:1\n0 0:2').columnNames).toEqual(['label', 'feature 0', 'feature 1'])
    expect(read('1 1:1\n0 2:2').columnNames).toEqual(['label', 'feature 1', 'feature 2'])
  })

  it.each(['a,12:30,p\nb,13:45,n', '1 12:30 p\n2 13:45 n', '1 12:30 7 0\n2 13:45 8 1'])(
    'does not take the times in %j for pairs',
    (text) => expect(read(text).reading.format).toBe('delimited'),
  )

  it.each([
    ['1 1:1\n0 1:2\n1 1:3 2:', /line 3: "2:" is not a LIBSVM/],
    ['1 1:1 1:2', /line 1: .*two values for index 1/],
    ['1,2 1:1\n3 2:1', /line 1: .*several labels/],
    ['1 1:1\n0 3231961:1', /limit of .* columns/],
    ['1 90000:1\n'.repeat(12_000), /limit of .* cells/],
  ])('refuses case %#', (text, message) => expectRefusal(text, message))
})
