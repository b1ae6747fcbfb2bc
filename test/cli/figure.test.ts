import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { FIGURE_KINDS } from '#core/report/figures/catalogue'
import { mixedRows, toCsv } from '../support/made-up-data'
import { workspace } from './ballast'

it('names every kind of figure in the help', () => {
  const help = workspace().text('help', 'export').replace(/\s+/g, ' ')
  const named = /--figure <kind> (.*?) \(default/.exec(help)?.[1].split(/, | or /)
  expect(named).toEqual(FIGURE_KINDS.map(({ id }) => id))
})

it('exports figures in each format, says what it drew, and refuses bad choices', () => {
  const { write, json, run, text, path, refusal } = workspace()
  const datasets = [1, 2].map((seed) => write(`d${seed}.csv`, toCsv(mixedRows(90, seed))))
  const methods = [0, 1, 2].map((gamma) => ({
    name: `G${gamma}`,
    learner: { id: 'boosted-trees', rounds: 6, gamma },
  }))
  const { results } = json('run', write('p.json', { datasets, validation: { folds: 3 }, methods }))
  const figure = ['export', '1', 'figure']

  const usual = run(...figure)
  expect(usual.stdout).toMatch(/^(<\?xml[^>]*>\s*)?<svg[^]*<\/svg>\s*$/)
  expect(usual.stderr).toMatch(/the figure sweep\. .* roc, .*\nCaption: G-mean against γ on 2 data/)

  const roc = text(...figure, '--figure', 'roc', '--dataset', 'd2', '--method', 'G1')
  expect(roc).toContain(`pooled AUC ${results[4].metrics.auc.pooled.toFixed(3)}`)
  expect(roc).not.toContain('G2,')

  text(...figure, '--figure', 'convergence', '--view', 'share', '--out', 'c.pdf')
  expect(readFileSync(path('c.pdf'), 'latin1')).toMatch(/^%PDF-[^]*\/FontFile2/)
  text(...figure, '--figure', 'critical-difference', '--metric', 'auc', '--out', 'c.png')
  const png = readFileSync(path('c.png'))
  expect(png.toString('latin1', 1, 4)).toBe('PNG')
  // 85 mm at 300 dpi, and 300 dpi as dots per metre, with the chunk's checksum.
  expect(png.readUInt32BE(16)).toBe(1004)
  expect(png.toString('hex', 33, 54)).toBe('000000097048597300002e2300002e230178a53f76')

  expect(refusal(...figure, '--format', 'png')).toContain('--out')
  expect(refusal(...figure, '--format', 'png', '--out', 'c.pdf')).toContain('agree')
  expect(refusal(...figure, '--figure', 'pie')).toContain('Choose roc')
  expect(refusal(...figure, '--parameter', 'k')).toContain('boosted-trees.gamma')
})
