import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { mixedRows, toCsv } from '../support/made-up-data'
import { workspace } from './ballast'

it('exports tables with their options in each format, and refuses what cannot apply', () => {
  const { write, json, run, text, path, refusal } = workspace()
  const datasets = [1, 2].map((seed) => write(`d${seed}.csv`, toCsv(mixedRows(90, seed))))
  const methods = ['Z', '森林'].map((name, gamma) => ({
    name,
    learner: { id: 'boosted-trees', rounds: 4, gamma },
  }))
  const { results } = json('run', write('p.json', { datasets, validation: { folds: 3 }, methods }))
  const table = ['export', '1', 'table', '--metric', 'auc']

  expect(text(...table, '--format', 'csv').split('\n')[0]).toBe(
    'dataset,method,auc_mean,auc_sd,auc_defined,status,folds,averaging,positive_class,iba_alpha,validation,seed,notes,class_column,cautions',
  )
  // Excel needs the mark for 森林. Programs that read standard output or ASCII get none.
  text(...table, '--out', 'both.csv')
  expect(readFileSync(path('both.csv'), 'utf8')).toBe(`\ufeff${text(...table, '--format', 'csv')}`)
  text(...table, '--method', 'Z', '--out', 'ascii.csv')
  expect(readFileSync(path('ascii.csv'), 'utf8')).toMatch(/^dataset,/)
  const flags =
    '--layout datasets --percent --decimals 1 --no-sd --no-best --transpose --dataset d2'
  const percent = (results[2].metrics.auc.mean * 100).toFixed(1)
  expect(text(...table, ...flags.split(' '), '--control', '1')).toMatch(
    new RegExp(`\\| Z \\| ${percent} \\| [\\d.]+ \\| control \\|`),
  )
  const latex = run(...table, '--format', 'latex', '--caption', '5%', '--label', 'tab:x')
  expect(latex.stdout).toContain('\\caption{5\\%}\\label{tab:x}')
  expect(latex.stderr).toContain('XeLaTeX')
  expect(text('export', '1', 'datasets', '--format', 'html')).toMatch(/>Majority<[^]*>d2<.*>90</)
  text(...table, '--layout', 'pairs', '--out', 't.docx')
  expect(readFileSync(path('t.docx'), 'latin1')).toContain('word/document.xml')
  text('export', '1', 'confusion', '--out', 't.xlsx')
  expect(readFileSync(path('t.xlsx'), 'latin1')).toContain('xl/worksheets/sheet2.xml')

  expect(refusal(...table, '--format', 'xlsx')).toContain('--out')
  expect(refusal(...table, '--decimals', '11')).toContain('10 at most')
  expect(refusal(...table, '--significance', '--control', 'Y')).toContain('no method "Y"')
  expect(refusal('export', '1', 'datasets', '--no-sd')).toContain('--no-sd does not apply')
})
