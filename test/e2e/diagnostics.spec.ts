import { readFileSync } from 'node:fs'
import { expect, test } from './app'
import { ballast, claimsCsv, field } from './fixtures'

const METHODS = [
  { name: 'Copies', samplers: [{ id: 'random-over' }], learner: { id: 'decision-tree' } },
  { name: 'Focal', learner: { id: 'boosted-trees', rounds: 10 }, sweep: { gamma: [0, 2] } },
]

test('the three diagnostics agree with the command line, and can be saved', async ({ app }) => {
  const { page } = app
  await app.openFiles(app.write('claims.csv', claimsCsv('<b>amount</b>')))
  const datasets = (await app.call('datasets.list')).map(({ id }: { id: number }) => id)
  const preset = { version: 1, name: 'Trial', validation: { folds: 3 }, methods: METHODS }
  await app.call('experiments.start', { preset, datasets })
  await app.waitForRuns()
  const audit = (what: string) =>
    JSON.parse(ballast('audit', what, '1', '--json', '--db', app.databasePath))
  const stored = await app.call('experiments.results', { id: 1 })
  await app.go('Results')
  await app.tab('Diagnostics')
  const findings = page.getByRole('group', { name: 'Findings' })

  await app.button('Run the leakage audit').click()
  const { honest, leaked } = audit('leakage').audits[0].metrics.f1
  const f1 = findings.getByRole('row', { name: /^F1/ })
  await expect(f1).toHaveText(new RegExp(`${honest.toFixed(3)}.*${leaked.toFixed(3)}`))
  await expect(findings.getByRole('columnheader', { name: 'Leaked (not valid)' })).toBeVisible()
  await app.saveTable('Word', 'leaked.docx')
  expect(await app.call('experiments.results', { id: 1 })).toEqual(stored)

  await field(app, 'Method').selectOption({ index: 2 })
  await expect(page.getByText('has no sampler')).toBeVisible()
  await field(app, 'Method').selectOption({ index: 0 })
  await expect(f1).toBeVisible()

  await page.getByRole('radio', { name: 'Easy and hard rows' }).check()
  await app.button('Replay the rounds').click()
  await expect(findings.getByRole('figure', { name: /^Share of the gradient/ })).toBeVisible()
  await expect(findings).toContainText(audit('hardness').methods[1].sentence)
  await page.getByRole('radio', { name: 'Rows', exact: true }).check()
  await app.button('Save the figure as').click()
  const picture = await app.willSave('rows.svg')
  await app.button('Save as SVG').click()
  await expect(page.getByText(`Saved ${picture}`)).toBeVisible()
  expect(readFileSync(picture, 'utf8')).toContain('Share of the rows')
  await app.button('Close').click()

  await page.getByRole('radio', { name: 'Misclassified rows' }).check()
  await expect(findings.getByRole('columnheader', { name: '<b>amount</b>' })).toBeVisible()
  const list = String(await app.saveTable('CSV', 'rows.csv'))
  const [worst] = audit('misclassified').rows
  const own = [
    'claims',
    worst.row,
    worst.class,
    worst.wrong,
    3,
    worst.meanScore,
    worst.line,
    ...worst.values,
  ]
  const origin = ['outcome', 'stratified 3-fold cross-validation', '']
  expect(list.split('\n')[1]).toBe([...own, ...origin].join(','))
})
