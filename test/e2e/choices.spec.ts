import { tableOf } from '../support/tables-by-name'
import { expect, test, type App } from './app'
import { answerDialog, ballast, field, importPreset } from './fixtures'

const methods = [{ learner: { id: 'logistic' } }]
const willRun = (app: App) => app.page.getByRole('list', { name: 'What will run' })

/** As when the user comes back from a spreadsheet. */
async function edit(app: App, layout: string) {
  app.write('t.csv', tableOf(layout))
  await app.page.evaluate(() => window.dispatchEvent(new Event('focus')))
}

async function ignoreLeak(app: App) {
  await app.button('Import options…').click()
  await field(app, 'Role of leak').selectOption({ label: 'Ignored' })
  await answerDialog(app, 'Apply')
  await expect(app.page.getByRole('dialog')).toBeHidden()
}

test('choices follow names, and an edit is never taken in unasked', async ({ app }) => {
  const { page } = app
  await app.openFiles(app.write('t.csv', tableOf('leak,a,b,y')))
  await ignoreLeak(app)
  await app.go('Experiments')
  await expect(willRun(app)).toHaveText(
    't: class column "y" · positive class "yes" · left out: leak',
  )
  await edit(app, 'a,leak=after,b,y,flag')
  await expect(page.getByRole('list', { name: 'Warnings' })).toContainText('"t" has changed')

  await app.go('Data')
  await field(app, 'Class column').selectOption({ label: 'b' })
  await answerDialog(app, 'Cancel')
  await expect(page.getByRole('status', { name: 'Changed file' })).toBeVisible()
  await app.button('Read again').click()
  await expect(page.getByRole('dialog')).toContainText(/no column "leak".*"after", "flag" are new/)
  await field(app, 'Role of after').selectOption({ label: 'Ignored' })
  await answerDialog(app, 'Apply')
  await expect(page.getByRole('dialog')).toBeHidden()

  await edit(app, 'a,b,y,flag')
  await app.button('Read again').click()
  await expect(page.getByText('no column "after", which was ignored')).toBeVisible()
  await app.go('Experiments')
  await expect(willRun(app)).toHaveText('t: class column "y" · positive class "yes"')
})

test('a preset and Data have one truth', async ({ app }) => {
  const { page } = app
  await app.openFiles(app.write('t.csv', tableOf('leak,a,b,y')))
  await ignoreLeak(app)
  await importPreset(app, { name: 'Mine', datasets: ['t.csv'], methods })
  const conflict = page.getByRole('group', { name: 'The preset differs from Data' })
  await expect(conflict).toContainText('Data has “Ignored: leak”')
  await expect(app.button('Run')).toBeDisabled()
  await app.button('Change the preset to match Data').click()
  await expect(app.button('Run')).toBeEnabled()

  await app.go('Data')
  await field(app, 'Positive class').selectOption({ label: 'no' })
  await expect(app.button('Keep the preset as it was')).toBeVisible()
  await app.go('Experiments')
  await expect(willRun(app)).toHaveText(
    't: class column "y" · positive class "no" · left out: leak',
  )

  // The command reads the file as it is now, by the same names.
  await edit(app, 'a,leak,b,y,flag')
  const { datasets } = JSON.parse(ballast('run', 'Mine', '--json', '--db', app.databasePath))
  expect(datasets).toMatchObject([{ className: 'y', positive: 'no' }])

  await app.button('Keep the preset as it was').click()
  await expect(conflict).toContainText('Data has “Positive class: no”')
})

test('the dialog shows and sets the type Date', async ({ app }) => {
  const day = (row: number) => 10 + ((row * 7) % 19)
  const rows = Array.from({ length: 40 }, (_, row) =>
    [`2024-03-${day(row)}`, `202401${day(row * 3)}`, row % 4 ? 'no' : 'yes'].join(','),
  )
  await app.openFiles(app.write('t.csv', ['seen,code,y', ...rows].join('\n')))
  await app.button('Import options…').click()
  await expect(field(app, 'Type of seen').locator(':checked')).toHaveText('Date')
  await field(app, 'Type of code').selectOption({ label: 'Date' })
  await expect(app.page.getByRole('table', { name: 'Import preview' })).toContainText('2024-01-10')
  await answerDialog(app, 'Apply')
  await expect(app.page.getByRole('dialog')).toBeHidden()
  expect(await app.call('datasets.list')).toMatchObject([{ options: { date: ['code'] } }])
})
