import { readFileSync } from 'node:fs'
import { expect, test } from './app'
import { ballast, claimsCsv, field, pick } from './fixtures'

test('offers auto no sampler, threshold or calibration, and drops those it had', async ({
  app,
}) => {
  await app.openFiles(app.write('claims.csv', claimsCsv()))
  await app.menu('new-preset')
  await pick(app, 'Add a sampler', 'SMOTE')
  await field(app, 'Calibration').selectOption({ label: 'Platt' })
  await pick(app, 'Learner', 'Auto')
  await expect(app.page.getByText('it takes no sampler')).toBeVisible()
  await expect(app.button('Add a sampler')).toHaveCount(0)
  for (const label of ['Sampler', 'Threshold rule', 'Calibration']) {
    await expect(field(app, label)).toHaveCount(0)
  }
  await expect(app.button('Run')).toBeEnabled()
})

test('sweeps, tunes and chooses a threshold, and shows what each fold chose', async ({ app }) => {
  const { page } = app
  const valuesOf = (label: string) => page.getByRole('group', { name: `Values of ${label}` })
  await app.openFiles(app.write('claims.csv', claimsCsv()))
  await app.menu('new-preset')
  await field(app, 'Folds').fill('3')
  await field(app, 'Name in tables').fill('Focal')

  await pick(app, 'Sweep or tune', 'γ')
  await valuesOf('γ').getByRole('textbox').fill('0, 11')
  await expect(valuesOf('γ')).toContainText('not 11')
  await expect(app.button('Run')).toBeDisabled()
  await valuesOf('γ').getByRole('textbox').clear()
  await valuesOf('γ').getByRole('textbox').pressSequentially('0, 0.5')

  await pick(app, 'Sweep or tune', 'Rounds')
  await valuesOf('Rounds').getByRole('combobox').selectOption({ label: 'Tuned over an interval' })
  await field(app, 'From').fill('2')
  await field(app, 'To').fill('30')
  await field(app, 'Budget').fill('4')
  await field(app, 'Inner folds').fill('2')
  await field(app, 'Threshold rule').selectOption({ label: 'Least cost' })
  await field(app, 'Cost of a miss').fill('5')
  await field(app, 'Calibration').selectOption({ label: 'Platt' })
  await expect(page.getByText('2 methods × 3 folds = 6 jobs, or up to 54 fits')).toBeVisible()

  const file = await app.willSave('tuned.json')
  await app.button('Export…').click()
  await expect(page.getByText('Exported the preset')).toBeVisible()
  expect(JSON.parse(readFileSync(file, 'utf8')).methods).toMatchObject([
    {
      sweep: { gamma: [0, 0.5] },
      tune: { parameters: { rounds: { min: 2, max: 30 } }, search: 'random', budget: 4 },
      threshold: { cost: { falseNegative: 5, falsePositive: 1 } },
      calibration: 'platt',
      innerFolds: 2,
    },
  ])

  await app.run()
  await app.waitForRuns()
  const { jobs, results } = JSON.parse(ballast('run', file, '--json', '--db', app.databasePath))
  expect(jobs).toMatchObject({ total: 6, reused: 6 })
  await app.tab('Table')
  await page
    .getByRole('row', { name: /Focal γ=0.5/ })
    .getByRole('button')
    .first()
    .click()
  await expect(page.getByRole('table', { name: 'Folds' }).getByText('Chose')).toContainText(
    results[1].foldChoices.map(({ rounds }: any) => `Rounds = ${rounds}, Threshold = 0.`),
  )
})
