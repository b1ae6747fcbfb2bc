import { expect, test, type App } from './app'
import { answerDialog, datasetFigures, field, importPreset, paidClaimsCsv } from './fixtures'

const SMALL = {
  name: 'Small',
  validation: { folds: 3 },
  methods: [{ learner: { id: 'logistic' } }],
}
const KEEP = 'Keep "paid" as an input'

const dialog = (app: App) => app.page.getByRole('dialog')
const runBar = (app: App) => app.page.locator('footer')
const shown = (app: App, label: string) => field(app, label).locator('option:checked')
const choose = (app: App, name: string, label: string) => field(app, name).selectOption({ label })

test('a column that is kept against advice marks the exported table', async ({ app }) => {
  const file = app.write('claims.csv', paidClaimsCsv())
  await app.openFiles(file)
  await expect(dialog(app)).toContainText('The column "paid" may give away the class')
  await answerDialog(app, KEEP)
  await expect(dialog(app).getByRole('list', { name: 'Cautions' })).toContainText('"paid"')
  await answerDialog(app, 'Open')
  await expect(datasetFigures(app, 'claims').nth(1)).toHaveText('3')
  await app.openFiles(file)
  await expect(dialog(app)).toBeHidden()

  await importPreset(app, SMALL)
  await expect(runBar(app)).toContainText('= 3 jobs')
  await app.run()
  await app.waitForRuns()
  await app.tab('Table')
  const html = String(await app.saveTable('HTML', 'table.html'))
  expect(html).toMatch(/paid\S* may give away the class.*kept as input/)
})

test("a preset's doubt is asked above Run, and only once", async ({ app }) => {
  app.write('claims.csv', paidClaimsCsv())
  await importPreset(app, { ...SMALL, datasets: [{ path: 'claims.csv' }] })
  const questions = runBar(app).getByRole('group', { name: 'Questions about claims' })
  await expect(questions).toContainText('may give away the class')
  await expect(app.page.getByRole('region', { name: 'Data sets' })).toContainText('1 question')
  await expect(app.button('Run')).toBeDisabled()

  await app.button('Use the best guesses').click()
  await expect(runBar(app).getByRole('list', { name: 'Cautions' })).toContainText('Nobody checked')
  await expect(app.button('Run')).toBeEnabled()
  await app.button('Ask me instead').click()
  await expect(app.button('Run')).toBeDisabled()
  await app.button(KEEP).click()
  await expect(app.button('Run')).toBeEnabled()

  await app.choosePreset('focal-study')
  await app.choosePreset('Small')
  await expect(runBar(app)).toContainText('1 data set × 1 method')
  await expect(questions).toBeHidden()
  expect(await app.call('datasets.list')).toHaveLength(1)

  // The kept column can still become the class.
  await app.go('Data')
  await choose(app, 'Class column', 'paid')
  await expect(shown(app, 'Class column')).toHaveText('paid')
})

test('roles and a test file are set in the dialog, and the run bar tells what runs', async ({
  app,
}) => {
  // Four visits of each of 30 patients, of whom every third is sick.
  const visits = (first: number) =>
    Array.from({ length: 120 }, (_, row) => {
      const patient = first + Math.floor(row / 4)
      const sick = patient % 3 ? 'no' : 'yes'
      return `P${patient},${(patient % 5) + 1},${first / 1000 + ((row * row * 37) % 127)},${sick}`
    })
  const write = (name: string, first: number) =>
    app.write(name, ['patient_id,ward,pulse,sick', ...visits(first)].join('\n'))
  await app.openFiles(write('visits.csv', 100))
  await expect(datasetFigures(app, 'visits').nth(1)).toHaveText('2')
  await expect(app.page.getByRole('row', { name: 'patient_id' })).toContainText('group')
  await app.go('Experiments')
  await expect(runBar(app)).toContainText('groups by "patient_id" kept together')
  await choose(app, 'Copies of a row', 'Split like other rows')
  await choose(app, 'Scheme', 'Stratified hold-out')
  await expect(shown(app, 'Copies of a row')).toHaveText('Split like other rows')
  await choose(app, 'Scheme', 'Stratified cross-validation')

  await app.go('Data')
  await app.button('Import options…').click()
  await expect(shown(app, 'Role of patient_id')).toHaveText('Group')
  await choose(app, 'Group', 'None')
  await expect(shown(app, 'Role of patient_id')).toHaveText('Identifier')
  await expect(dialog(app)).toContainText('were not kept together')
  await choose(app, 'Group', 'Detect')
  await expect(shown(app, 'Group')).toHaveText('Detected: patient_id')
  await choose(app, 'Role of ward', 'Fold')
  await expect(field(app, 'Outcome')).toContainText(/1 attribute .* 5 given folds/)

  await app.willOpen(write('later.csv', 500))
  await answerDialog(app, 'Choose a test file…')
  await expect(field(app, 'Outcome')).toContainText(/^240 rows · 2 attributes .* 120 of the rows/)
  await answerDialog(app, 'Remove the test file')
  await expect(field(app, 'Outcome')).toContainText(/^120 rows/)
  await answerDialog(app, 'Choose a test file…')
  await expect(field(app, 'Test file')).toContainText('later.csv')
  await answerDialog(app, 'Apply')
  await expect(app.page.getByRole('rowheader', { name: 'visits' })).toContainText('test file')

  await app.go('Experiments')
  await expect(runBar(app)).toContainText('visits: a test on the file "later.csv"')
  await expect(runBar(app)).toContainText('1 data set × 5 methods × 1 split = 5 jobs')
})
