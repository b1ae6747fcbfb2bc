import { readFileSync } from 'node:fs'
import { strFromU8, unzipSync } from 'fflate'
import { expect, it } from 'vitest'
import { mixedRows, toCsv } from '../support/made-up-data'
import { workspace } from './ballast'

it('explores a threshold and swaps the classes, and every export says so', () => {
  const { write, text, csv, path, refusal } = workspace()
  const datasets = [write('d.csv', toCsv(mixedRows(120, 1)))]
  // Five neighbours give scores that tie with the threshold 0.2.
  const methods = ['knn', 'naive-bayes'].map((id) => ({ name: id, learner: { id } }))
  text('run', write('p.json', { datasets, validation: { folds: 3 }, methods }))
  const table = ['export', '1', 'table', '--averaging', 'pooled', '--format', 'csv']
  const explore = ['--threshold', '0.2']

  const [explored] = csv(...table, ...explore)
  const negatives = csv('export', '1', 'scores').filter(
    ({ method, actual }) => method === 'knn' && actual !== explored.positive_class,
  )
  expect(negatives.some(({ score }) => Number(score) === 0.2)).toBe(true)
  const rejected = negatives.filter(({ score }) => Number(score) <= 0.2)
  expect(Number(explored.specificity)).toBe(rejected.length / negatives.length)
  expect(explored.altered).toContain('Exploration')

  expect(csv(...table, ...explore, '--swap-positive')[0]).toMatchObject({
    recall: explored.specificity,
    specificity: explored.recall,
    auc: explored.auc,
    positive_class: negatives[0].actual,
    altered: expect.stringContaining('swapped'),
  })

  for (const [what, ...more] of [
    ['table', '--format', 'latex', '--layout', 'datasets', '--caption', 'Mine'],
    ['confusion', '--format', 'csv'],
    ['robustness', '--format', 'html'],
    ['figure', '--figure', 'iba-alpha'],
  ]) {
    expect(text('export', '1', what, ...more, ...explore)).toContain('Exploration: threshold 0.2')
  }
  text('export', '1', 'robustness', '--out', 'r.docx', ...explore)
  const document = unzipSync(readFileSync(path('r.docx')))['word/document.xml']
  expect(strFromU8(document)).toMatch(/Exploration: threshold 0\.2.*The winner/s)

  expect(refusal('export', '1', 'paper', '--out', 'p', ...explore)).toContain('does not apply')
  expect(refusal(...table, '--threshold', '1.5')).toContain('from 0 to 1')
})
