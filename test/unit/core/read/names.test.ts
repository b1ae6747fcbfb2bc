import { describe, expect, it } from 'vitest'
import { zipOf } from '../../../support/file-writers'
import { notesOf, rowsOf } from './reading'
import { open } from './sources'

const withNames = (data: string, names: string) => open(zipOf({ 'a.data': data, 'a.names': names }))
const names = '| about\nsick,\n  well. | classes\n\nage: continuous.\nward\\: wing: 1, 2\n'

describe('a C4.5 .names file', () => {
  it('gives names and types, and leaves labels as written', async () => {
    const dataset = await withNames('|1x3\n30, 1, sick.\n?, 2, well.\n', names)
    expect(dataset.columnNames).toEqual(['age', 'ward: wing', 'class'])
    expect(rowsOf(dataset)).toEqual([
      [30, '1', 'sick.'],
      [null, '2', 'well.'],
    ])
  })

  it('keeps apart the spellings that it lists, and gives others its own', async () => {
    const dataset = await withNames('a,P\nA,P\nb,p\nb,n\n', 'p, n.\nu: a, A, b.')
    expect(dataset.classes).toEqual(['n', 'p'])
    expect(
      rowsOf(dataset)
        .map(([cell]) => cell)
        .slice(0, 2),
    ).toEqual(['a', 'A'])
  })

  it('drops the comment at the end of a row', async () => {
    const dataset = await withNames('30,1,sick.|3733\n40,2,well.|12\n', names)
    expect(dataset.classes).toEqual(['sick.', 'well.'])
  })

  it('settles that an all-text first row is data', async () => {
    const dataset = await withNames('a,x,p\nb,y,n\nb,y,n\n', 'p, n\nu: a, b.\nv: x, y.')
    expect(dataset.labels).toHaveLength(3)
    expect(dataset.reading.doubts).toEqual([])
  })

  it('finds a class that is first, or that is named as in C5.0', async () => {
    expect((await withNames('sick,30,1\nwell,40,2\n', names)).classColumn).toBe(1)
    const named = await withNames('1,p,7\n2,n,8\n', 'y.\nx: continuous.\ny: p, n.\nid: label.')
    expect(named).toMatchObject({ classColumn: 2, columnNames: ['x', 'y', 'id'] })
    expect(notesOf(named)).toMatch(/"id" out of the inputs/)
  })

  it.each(['30,1,5,sick\n40,2,6,well\n', '30,1,yes\n40,2,no\n', 'x,7,sick\ny,8,well\n'])(
    'is not used for %j, and a note says so',
    async (data) => {
      const dataset = await withNames(data, names)
      expect(dataset.columnNames[0]).toBe('column 1')
      expect(notesOf(dataset)).toMatch(/a.names does not describe/)
    },
  )

  it("gives way to the file's own header", async () => {
    const dataset = await withNames(`x,w,y\n${'30,1,sick\n40,2,well\n'.repeat(20)}`, names)
    expect(dataset.columnNames).toEqual(['x', 'w', 'y'])
    expect(dataset.labels).toHaveLength(40)
  })

  it.each(['1. Title: Wards\n2. Source: a survey\n', 'About wards\nAge: in years\nand so on', ''])(
    'is ignored if it is prose such as %j',
    async (prose) => expect((await withNames('30,1,sick\n40,2,sick\n', prose)).notes).toEqual([]),
  )
})
