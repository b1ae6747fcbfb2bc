import { expect, test } from './app'

const METHODS = [
  { name: 'Cautious', learner: { id: 'decision-tree' } },
  { name: 'Eager', learner: { id: 'decision-tree' }, threshold: 0.1 },
]

// Where x is 1 the score is about 0.2, so the two methods' lines of IBA cross at α = 0.
const rows = (count: number, line: string) => `${line}\n`.repeat(count)
const CLAIMS = `x,class\n${rows(240, '0,ok')}${rows(160, '1,ok')}${rows(40, '1,fraud')}${rows(60, '2,fraud')}`

test('α, the threshold and the positive class can be explored, and exports say so', async ({
  app,
}) => {
  const { page } = app
  await app.openFiles(app.write('claims.csv', CLAIMS))
  const datasets = (await app.call('datasets.list')).map(({ id }: { id: number }) => id)
  await app.call('experiments.start', { preset: { name: 'Trial', methods: METHODS }, datasets })
  await app.waitForRuns()
  await app.go('Results')

  await app.tab('Robustness')
  await app.select({ Averaging: 'Pooled' })
  const robustness = page.getByRole('region', { name: 'Robustness' })
  await expect(robustness).toContainText('"Cautious" leads up to α = 0.000, then "Eager"')
  const iba = robustness.getByRole('row', { name: /^IBA/ }).getByRole('cell')
  await expect(iba).toHaveText(['2', '1'])
  await robustness.locator('.chart').click({ position: { x: 30, y: 60 } })
  await expect(page.getByRole('slider', { name: 'IBA α' })).toHaveValue('-1')
  await expect(iba).toHaveText(['1', '2'])

  await app.tab('Threshold')
  const counts = page.getByRole('table', { name: 'Confusion matrix' }).locator('tbody td')
  await expect(counts).toHaveText(['TP 60', 'FN 40', 'FP 0', 'TN 400'])
  await page.getByRole('slider', { name: 'Threshold' }).fill('0.1')
  await expect(counts).toHaveText(['TP 100', 'FN 0', 'FP 160', 'TN 240'])
  await app.button('Swap positive class').click()
  await expect(counts).toHaveText(['TP 240', 'FN 160', 'FP 0', 'TN 100'])

  await page.getByLabel('Use in the other tabs').check()
  const banner = page.getByRole('status', { name: 'Altered view' })
  await expect(banner).toContainText(/Exploration: threshold 0\.1.*swapped/)
  await app.tab('Table')
  const csv = String(await app.saveTable('CSV', 'table.csv'))
  expect(csv).toMatch(/^claims,Cautious,0\.6,1,.*,ok,.*Exploration/m)
  await app.tab('Threshold')

  await app.button('Show as run').click()
  await expect(banner).toBeHidden()
  await expect(counts).toHaveText(['TP 100', 'FN 0', 'FP 160', 'TN 240'])
})
