import { describe, expect, it } from 'vitest'
import type { ReadOptions } from '#core/data/options'
import { IgnoredColumns } from '#core/read/columns/ignored-columns'
import { MissingCells } from '#core/read/columns/missing'
import { memoryFor, MOST_CATEGORIES } from '#core/read/limits'
import { expectRefusal, read, rowsOf } from './reading'

const TEXT = 'patient,x,y,class,site\n007,1,5,a,0\n7,2,6,b,1\nlost,3,7,a,2\n?,4,8,b,10'

describe('a column with a role', () => {
  it.each<ReadOptions>([{ id: ['site'] }, { group: 'site' }, { time: 5 }, { fold: 'site' }])(
    'is not taken for the class under %j',
    (options) => expect(read(TEXT, options).classColumn).toBe(4),
  )

  it('is text that keeps every cell, with nothing said about it', () => {
    const dataset = read(TEXT, { class: 'class', group: 'patient', fold: 'site', missing: ['0'] })
    expect(rowsOf(dataset).map((row) => [row[0], row[3]])).toEqual([
      ['007', '0'],
      ['7', '1'],
      ['lost', '2'],
      [null, '10'],
    ])
    expect([dataset.notes, dataset.reading.doubts]).toEqual([[], []])
  })

  it('is numeric as a time, or where that is declared, only if every cell is a number', () => {
    expect(read(TEXT, { time: 'site' }).features[3].kind).toBe('numeric')
    expect(read(TEXT, { time: 'patient' }).features[0].kind).toBe('nominal')
    const arff =
      '@relation r\n@attribute g real\n@attribute x real\n@attribute c real\n@data\n1,1,0\n'
    expect(read(`${arff}2,2,1`, { group: 'g' }).features[0].kind).toBe('numeric')
    expect(rowsOf(read(`${arff}q,2,1`, { group: 'g' }))[1][0]).toBe('q')
  })

  it('is none under "none", unless a column is called that', () => {
    const text = TEXT.replace('class', 'kind')
    expect(read(text, { group: 'none', time: 'none' }).classColumn).toBe(5)
    expect(read(text.replace('site', 'none'), { group: 'none' }).classColumn).toBe(4)
  })

  it.each<[ReadOptions, RegExp]>([
    [{ group: 'patent' }, /--group names "patent".*nearest is "patient"/],
    [{ fold: 'none' }, /--fold names "none"/],
    [{ keep: [9] }, /--keep names column 9/],
    [{ class: 'class', time: 'class' }, /"class" cannot have a second role.*--time/],
    [{ class: 'site', keep: ['site'] }, /"site" cannot have a second role.*--keep/],
    [{ keep: ['x'], ignore: [2] }, /both --keep and --ignore name "x"/],
    [{ keep: ['x'], id: ['x'] }, /both --keep and --id name "x"/],
    [{ id: [1, 2, 3], group: 5 }, /--id, --group leave no input/],
  ])('is refused under %j', (options, message) => expectRefusal(TEXT, message, options))
})

describe('an ignored column', () => {
  const namesOf = (text: string, options: ReadOptions) =>
    read(text, options).ignored?.map(({ name }) => name)

  it('is kept without its text, so that it can still keep rows apart', () => {
    const text =
      'x,name,born,weight,class\n1,Ann Lee,1970-05-01,1.5,a\n2,Bo Lee,1960-01-01,2.5,b\n3,Ann Lee,1970-05-01,1.5,a'
    const dataset = read(text, { ignore: [2, 3, 4] })
    expect(dataset.ignored!.map(({ name, values }) => [name, ...values])).toEqual([
      ['name', 0, 1, 0],
    ])
    expect(JSON.stringify(dataset)).not.toMatch(/Ann|Lee|1970/)
  })

  it('is read as it is where an option gives it a role', () => {
    const { features, ignored } = read(TEXT, { ignore: ['site'], group: 'site' })
    expect([features.some(({ name }) => name === 'site'), ignored]).toEqual([true, undefined])
  })

  it('is one of at most eight, those with a telling name first', () => {
    const ignore = [...'abcdefghij'].map((letter, at) => (at < 5 ? letter : `${letter}_id`))
    const text = `${ignore.join()},x,class\n${'1,'.repeat(11)}a`
    expect(namesOf(text, { ignore })).toEqual([...ignore.slice(0, 3), ...ignore.slice(5)])
  })

  it('is dropped, the largest first, where the limit on texts would be passed', () => {
    const held = { categories: MOST_CATEGORIES - 6, characters: 0 }
    const [lines, memory] = [new Int32Array(9), memoryFor('', 9, 2)]
    const context = { fileName: '', missing: new MissingCells(), lines, memory, held }
    const columns = ['many', 'few'].map((name, index) => ({ name, index }))
    const ignored = new IgnoredColumns(columns, context)
    for (let row = 0; row < 9; row++) {
      ignored.add(
        { line: row, width: 2, text: (at) => (at ? 'x' : `${row}`), number: () => NaN },
        row,
      )
    }
    expect(ignored.finish(9).map(({ name }) => name)).toEqual(['few'])
  })
})
