import Papa from 'papaparse'
import { describe, expect, it } from 'vitest'
import { datasetPath, hasDatasets } from '../support/datasets'
import { workspace } from './ballast'

const PRESET = {
  version: 1,
  name: 'Trial',
  validation: { kind: 'stratified', folds: 5 },
  methods: [{ name: 'Focal', learner: { id: 'boosted-trees', rounds: 30 } }],
}

/** The owls look like cats, so they are never predicted; all else is predicted rightly. */
function mixedRun() {
  const space = workspace()
  const rows = (count: number, line: string) => `${line}\n`.repeat(count)
  space.write('pets.csv', `x,class\n${rows(57, '0,cat')}${rows(40, '1,dog')}${rows(3, '0,owl')}`)
  space.write('claims.csv', `x,class\n${rows(70, '0,ok')}${rows(30, '1,fraud')}`)
  space.write('p.json', JSON.stringify(PRESET))
  return { ...space, report: space.json('run', 'p.json', '--data', 'pets.csv', 'claims.csv') }
}

describe('more than two classes on the command line', () => {
  it('reports each class and the confusion matrix, beside a two-class set', () => {
    const { report } = mixedRun()
    expect(report.datasets).toMatchObject([{ positive: null }, { positive: 'fraud' }])
    const [pets, claims] = report.results
    expect(pets).toMatchObject({
      averaging: 'pooled',
      classes: ['cat', 'dog', 'owl'],
      confusion: [
        [57, 0, 0],
        [0, 40, 0],
        [3, 0, 0],
      ],
      metrics: { precision: { pooled: expect.closeTo(0.65, 12), defined: 3 } },
      perClass: [0.95, 1, 0].map((pooled) => ({ metrics: { precision: { pooled } } })),
    })
    expect(claims).toMatchObject({
      averaging: 'mean',
      confusion: [
        [70, 0],
        [0, 30],
      ],
    })
    expect(claims).not.toHaveProperty('perClass')
  })

  it('exports the classes and the matrices', () => {
    const { csv, text } = mixedRun()
    expect(csv('export', '1', 'table', '--per-class', '--format', 'csv')).toMatchObject([
      { dataset: 'pets', class: '', averaging: 'pooled' },
      { class: 'cat', precision_mean: '0.95', precision_sd: '' },
      { class: 'dog' },
      { class: 'owl', recall_mean: '0' },
      { dataset: 'claims', class: '', averaging: 'mean' },
    ])
    expect(text('export', '1', 'confusion')).toContain(
      '| pets [caution] | Focal | owl | 3 | 0 | **0** |',
    )
    expect(text('export', '1', 'confusion', '--format', 'latex')).toContain('owl & 3 & 0 &')
  })

  it('gets the pooled values back from its own scores export', () => {
    const { csv, json, text, write, report } = mixedRun()
    const lines = csv('export', '1', 'scores')
    write('all.csv', Papa.unparse(lines))
    expect(json('metrics', 'all.csv').results).toHaveLength(2)
    for (const { dataset, metrics } of report.results) {
      write(`${dataset}-scores.csv`, Papa.unparse(lines.filter((line) => line.dataset === dataset)))
      for (const [id, value] of Object.entries(json('metrics', `${dataset}-scores.csv`).metrics)) {
        expect(value, id).toEqual(metrics[id].pooled)
      }
    }
    expect(text('metrics', 'pets-scores.csv')).toMatch(/^owl +3 +0 +0$/m)
  })

  it.skipIf(!hasDatasets)('fills every cell of every real data set', () => {
    const { write, json, csv } = workspace()
    write('p.json', JSON.stringify({ ...PRESET, validation: { kind: 'stratified', folds: 10 } }))
    const { results } = json('run', 'p.json', '--data', datasetPath('multiclass'))
    const ids = Object.keys(results[0].metrics)
    const table = csv('export', '1', 'table', '--format', 'csv', '--metric', ...ids)
    const pooled = table.filter(({ averaging }) => averaging === 'pooled')
    expect(pooled.map(({ dataset }) => dataset)).toEqual(['ecoli', 'glass', 'lymphography'])
    for (const record of table) expect(ids.filter((id) => !record[`${id}_mean`])).toEqual([])
  })
})
