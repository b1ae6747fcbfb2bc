import Papa from 'papaparse'
import { describe, expect, it } from 'vitest'
import { confusionTables } from '#core/report/tables/confusion-table'
import { convergenceLine } from '#core/report/figures/convergence'
import { CONVERGENCE_VIEWS } from '#core/report/figures/convergence-views'
import { renderTable } from '#core/report/tables/render-table'
import type { Table } from '#core/report/tables/table'
import { mixedClasses } from '../class-experiments'
import { tableOf, withCaveats } from '../experiments'

const records = (tables: Table | Table[]) =>
  Papa.parse<Record<string, string>>(renderTable(tables, 'csv').trim(), { header: true }).data
const near = (value: number) => expect.closeTo(value, 12)

describe('a table that mixes two classes and more', () => {
  const table = tableOf(mixedClasses(), { metrics: ['recall', 'precision'] })

  it('names a positive class only where there is one', () => {
    expect(table.groups.map(({ detail }) => detail)).toEqual([
      'positive class: fraud, in 10 of 100 rows',
      '3 classes, 10 rows',
      '3 classes, 9 rows; pooled values',
    ])
    expect(records(table).map((record) => record.positive_class)).toEqual(['fraud', '', ''])
  })

  it('pools only the data set with a class smaller than the number of folds', () => {
    expect(table.groups.map(({ rows }) => rows[0].entries[0])).toMatchObject([
      { value: 0.75, sd: near(Math.SQRT1_2 / 2) },
      { value: near((2.5 / 3 + 2 / 3) / 2), sd: near(Math.SQRT1_2 / 6) },
      { value: near(1.75 / 3), sd: null, remark: '' },
    ])
    expect(records(table).map(({ averaging }) => averaging)).toEqual(['mean', 'mean', 'pooled'])
  })

  it.each(['latex', 'markdown', 'csv', 'text'] as const)('says so in %s', (format) => {
    expect(renderTable(table, format)).toMatch(/pooled values, not means, since .*owl.* has 1 row/)
  })

  it('counts a class that is never predicted as precision 0, and says so', () => {
    expect(table.groups[2].rows[0].entries[1].value).toEqual(near((4 / 6 + 1 + 0) / 3))
    const [, pets, rare] = records(table)
    expect(pets.notes).toContain('never predicted in 1 of 2 folds')
    expect(rare.notes).toContain('precision 0: "owl"')
  })
})

describe('the per-class table', () => {
  const table = tableOf(mixedClasses(), { metrics: ['recall', 'gMean'], perClass: true })

  it('follows each data set of many classes with its classes', () => {
    expect(records(table).map((r) => `${r.dataset} ${r.class}`)).toEqual([
      ...['claims ', 'pets ', 'pets cat', 'pets dog', "pets '=fox"],
      ...['rare ', 'rare cat', 'rare elk', 'rare owl'],
    ])
    const recalls = table.groups.flatMap((g) => (g.subheading ? g.rows[0].entries[0].value : []))
    expect(recalls).toEqual([1, 0.75, 0.5, 1, 0.75, 0])
  })

  it('has a dash for a metric that a class does not have', () => {
    expect(renderTable(table, 'markdown')).toMatch(
      /\| pets \[caution\] \| dog \| A \S+ \| 0.750 ± 0.354 \| – \|/,
    )
  })
})

describe('the confusion matrices', () => {
  const tables = confusionTables(mixedClasses())

  it('have actual classes as rows, and a positive class first', () => {
    const text = renderTable(tables, 'markdown')
    expect(text).toContain(
      '| claims [caution] | A | fraud | **3** | 1 |\n| claims [caution] | A | ok | 1 | **7** |',
    )
    expect(text).toContain('| rare [caution] | A | owl | 1 | 0 | **0** |')
  })

  it('share one CSV header, in which other data sets’ classes stay empty', () => {
    expect(records(tables).at(-2)).toMatchObject({
      ...{ dataset: 'rare', method: 'A', actual: 'elk' },
      ...{ predicted_cat: '1', predicted_elk: '3', predicted_owl: '0', predicted_dog: '' },
    })
  })

  it('give no counts for a cell that is not finished', () => {
    const [{ groups, footnotes }] = confusionTables(withCaveats())
    expect(groups.map(({ rows }) => rows[0].entries[0].value)).toEqual([2, null, null])
    expect(groups[1].detail).toBe('failed, in 1 of 3 folds; see a')
    expect(footnotes).toMatchObject([{ mark: 'a', text: 'Failed: Out of memory.' }])
  })
})

it('draws the held-out loss of every fold where the table is pooled, but not their AUC', () => {
  const loss = Float32Array.of(1, 0.5)
  const folds = [NaN, NaN, 0.75].map((auc) => {
    const score = Float32Array.of(auc, auc)
    return { trainingLoss: loss, heldOutLoss: loss, heldOutAuc: score, heldOutGMean: score }
  })
  const used = (view: 'raw' | 'yardstick', isPooled: boolean) =>
    CONVERGENCE_VIEWS[view].panels.map(
      (panel) => convergenceLine({ method: 0, folds }, view, panel, isPooled).folds,
    )
  expect([used('raw', false), used('raw', true), used('yardstick', true)]).toEqual([
    [3, 1],
    [3, 3],
    [1, 1],
  ])
})
