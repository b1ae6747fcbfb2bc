import { describe, expect, it } from 'vitest'
import { labelFinder, labelKey } from '#core/base/same-label'
import { chooseMapping } from '#core/data/label-mapping'
import { readTextTable } from '#core/read/text-table'
import { classWeights } from '#core/methods/learners/class-weight'
import { scorePredictions } from '#core/analysis/predictions/file'
import { doubtsOf, expectRefusal, fileOf, notesOf, read, rowsOf } from './reading'

const labelled = (labels: string[]) =>
  `x,class\n${labels.map((label, row) => `${row % 3}.5,${label}\n`).join('')}`

describe('the same label', () => {
  it.each([
    ['1', '1.0', '+1', '1.000000e+00', '1,0', '１'],
    ['0', '-0.0', '.0'],
    ['Yes', 'yes ', 'YES'],
    ['> 50K', '>50k'],
    ['New  York', 'new york'],
  ])('is %j in each spelling', (...texts) => expect(new Set(texts.map(labelKey)).size).toBe(1))

  it.each([
    ['01234', '1234'],
    ['12345678901234567890', '12345678901234567891'],
    ['1 2', '12'],
    ['1', '-1'],
    ['10', '1'],
    ['1,000', '1'],
    ['+', '-'],
  ])('is not %j and %j', (one, other) => expect(labelKey(one)).not.toBe(labelKey(other)))

  it('is found exactly first, and otherwise only if one fits', () => {
    const find = labelFinder(['Yes', 'yes', 'no', '01', 'a', 'A', 'b'])
    expect(['yes', 'YES', 'NO', 'no.', '1', 'A', 'B'].map(find)).toEqual([
      'yes',
      undefined,
      'no',
      'no',
      '01',
      'A',
      undefined,
    ])
  })
})

describe('spellings in a file', () => {
  it('become the commonest, in any order of the rows', () => {
    const labels = ['YES', 'yes', 'yes', 'Yes', '0.0', '0', '+0']
    for (const order of [labels, labels.toReversed()]) {
      const dataset = read(labelled(order))
      expect(dataset.classes).toEqual(['0', 'yes'])
      expect(dataset.labels.filter((label) => label === 1)).toHaveLength(4)
      expect(notesOf(dataset)).toMatch(/"YES", "Yes" as "yes"/)
    }
    expect(read(labelled(labels), { spellings: 'apart' }).classes).toHaveLength(6)
  })

  it('are one in LIBSVM', () => {
    expect(read('+1 1:2\n1.0 1:3\n1 1:4\n-1 1:5\n-1.0 1:6\n').classes).toEqual(['-1', '1'])
  })

  it.each([[['a', 'A', 'b', 'b']], [['AA', 'Aa', 'bb', 'bb']]])('are a doubt in %j', (labels) => {
    const text = labelled(labels)
    expect(doubtsOf(read(text))).toEqual(['spellings'])
    for (const [spellings, count] of [
      ['merge', 2],
      ['letters-apart', 3],
    ] as const) {
      const dataset = read(text, { spellings })
      expect([dataset.classes.length, doubtsOf(dataset)]).toEqual([count, []])
    }
  })

  it('stay apart in keys that name each row', () => {
    const keys = Array.from({ length: 60 }, (_, row) => `${row % 2 ? 'ab' : 'aB'}x${row >> 1}`)
    const dataset = read(`key,class\n${keys.map((key, row) => `${key},${row % 2}\n`).join('')}`)
    expect(rowsOf(dataset).map(([key]) => key)).toEqual(keys)
  })

  it('follow a declared list', () => {
    const header = '@attribute a {Low, low, high}\n@attribute c {0, 1}\n@data\n'
    expect(rowsOf(read(`${header}Low,1.0\nlow,0\nHIGH,+1`))).toEqual([
      ['Low', '1'],
      ['low', '0'],
      ['high', '1'],
    ])
    expectRefusal(`${header}LOW,1`, /"LOW" is not among/)
  })

  it('may differ from those of the options', () => {
    const dataset = read(labelled(['True', 'False', 'False']))
    expect(chooseMapping(dataset, { positive: 'FALSE' }).mapping?.positive).toEqual(['False'])
    expect(classWeights(dataset, { true: 5 })).toEqual([1, 5])
  })

  it('are one among predictions, for every method', () => {
    const text =
      'method,actual,predicted\nm,TRUE,True\nm,FALSE,False\nm,false,true\nk,true,TRUE\nk,False,FALSE\nk,FALSE,false\n'
    const { results } = scorePredictions('p', readTextTable(fileOf(text)), { ibaAlpha: 0.1 })
    expect(results.map(({ metrics }) => metrics.accuracy)).toEqual([2 / 3, 1])
    expect(results.map(({ positive }) => positive)).toEqual(['TRUE', 'TRUE'])
  })
})

describe("ARFF, as Weka's tokenizer reads it", () => {
  const arff = (list: string, rows: string) =>
    read(
      `@relation r\n@attribute x numeric%c\n@attribute a ${list}\n@attribute y {n p}\n@data\n${rows}`,
    )

  it('takes quoted values literally', () => {
    const rows = "1,'?',p\n2,?,n\n3,'a ',n\n4,a,n\n5,' ',n\n6,'',n\n{1 '?'}\n{1 ?}"
    expect(rowsOf(arff("{a,'?','a ',' ',''}", rows)).map((row) => row[1])).toEqual([
      '?',
      null,
      'a ',
      'a',
      ' ',
      '',
      '?',
      null,
    ])
  })

  it.each([
    ['{a b c}', '1,a,p\n2,c,n'],
    ['{a\tb, c}', '1,a p\n2\tc,n'],
    ["{'a' 'b}' 'c'}", '1 a p\n2, c, n'],
    ['{a, % first }\n b\n c}', "1,a,p%it's, so\n2 c n%row"],
    ['{a,c}', '1,a p,\n{0 2 1 c}'],
    ['{a,c}', '1,a,p%row\n2,,c,n'],
  ])('parts %j and %j at any gap', (list, rows) => {
    expect(rowsOf(arff(list, rows))).toEqual([
      [1, 'a', 'p'],
      [2, 'c', 'n'],
    ])
  })

  it("keeps KEEL's bare values with spaces and per cent signs", () => {
    const dataset = arff('{very low, very high, 50%}', '1,very low,p\n2,50%,n % half')
    expect(dataset.features[1]).toMatchObject({ categories: ['very low', 'very high', '50%'] })
    expect(rowsOf(dataset)).toEqual([
      [1, 'very low', 'p'],
      [2, '50%', 'n'],
    ])
  })
})
