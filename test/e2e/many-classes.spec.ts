import { expect, test, type App } from './app'
import { answerDialog, datasetFigures } from './fixtures'

const FOCAL = { name: 'Focal', learner: { id: 'boosted-trees', rounds: 30 } }
const rows = (count: number, line: string) => `${line}\n`.repeat(count)
/** The owls look like cats, so they are never predicted; all else is predicted rightly. */
const PETS = `x,y,class\n${rows(57, '0,5,cat')}${rows(40, '1,5,dog')}${rows(3, '0,5,owl')}`

async function run(app: App, text: string, method: object = FOCAL) {
  await app.openFiles(app.write('pets.csv', text))
  // The column x gives the class away, which is asked about where there is another input.
  if (text === PETS) {
    await answerDialog(app, 'Keep "x" as an input')
    await answerDialog(app, 'Open')
  }
  await expect(datasetFigures(app, 'pets').first()).toBeVisible()
  const datasets = [(await app.call('datasets.list')).at(-1).id]
  await app.call('experiments.start', {
    preset: { version: 1, name: 'Trial', methods: [method] },
    datasets,
  })
  await app.waitForRuns()
  await app.go('Results')
  await app.tab('Table')
  return app.page.getByRole('table', { name: 'Metrics' })
}

const exported = async (app: App, file: string) => String(await app.saveTable('Markdown', file))

test('a small class pools the table, which opens to every class', async ({ app }) => {
  const { page } = app
  const table = await run(app, PETS)
  await expect(table).toContainText('3 classes, 100 rows; pooled values')
  await expect(page.getByRole('tabpanel')).not.toContainText('positive')
  await expect(app.button('Swap positive class')).toBeDisabled()
  await expect(table.getByRole('cell').nth(1)).toHaveText('0.650')
  await table.getByText('G-mean').hover()
  await expect(page.getByRole('tooltip')).toContainText('geometric mean')
  await page.mouse.move(0, 0)

  await page.getByLabel('Per class').check()
  const cats = table.getByRole('rowgroup', { name: 'pets [caution]: cat' })
  await expect(cats.getByRole('cell').nth(1)).toHaveText('0.950')
  await cats.getByRole('button').nth(1).click()
  const details = page.getByRole('dialog', { name: 'Focal on pets' })
  const within = (name: string) => details.getByRole('table', { name })
  await expect(details.getByRole('heading', { name: 'Precision of cat' })).toBeVisible()
  await expect(within('Confusion matrix').getByRole('cell')).toHaveText(
    '57 0 0 0 40 0 3 0 0'.split(' '),
  )
  await expect(within('Per class').locator('td:nth-child(5)')).toHaveText([
    '0.950',
    '1.000',
    '0.000',
    '0.650',
  ])
  await expect(within('Feature importance').getByRole('cell')).toHaveText([
    '1.000 ± 0.000',
    '0.000 ± 0.000',
  ])
  await expect(within('Folds')).not.toContainText('Rounds')
  await page.keyboard.press('Escape')

  expect(await exported(app, 'table.md')).toMatch(
    /\| pets \S*caution\S* \| cat \| Focal \S+ \| 1.000 \| 0.950 \|/,
  )
  await page.getByLabel('Layout').selectOption('Confusion matrices')
  expect(await exported(app, 'confusion.md')).toMatch(
    /\| pets \S*caution\S* \| Focal \| owl \| 3 \| 0 \| \*\*0\*\* \|/,
  )
})

test('the charts say what folds that lack a class can show', async ({ app }) => {
  const { page } = app
  // The single elk and the single owl are dealt to different folds.
  await run(app, `x,class\n${rows(50, '0,cat')}${rows(40, '1,dog')}2,elk\n3,owl\n`)
  await app.tab('Convergence')
  await expect(page.getByText('the held-out loss takes in every fold')).toBeVisible()
  await expect(page.getByRole('table', { name: 'Rounds to converge' })).not.toContainText(
    'of 10 folds',
  )
  await page.getByRole('radio', { name: 'Held-out metric' }).check()
  await expect(page.getByText('No test fold holds every class')).toBeVisible()
})

test('early stopping shows the rounds that each fold kept', async ({ app }) => {
  const learner = { ...FOCAL.learner, earlyStopping: 3 }
  const table = await run(app, PETS, { name: 'Early', learner })
  await table.getByRole('button').first().click()
  const { cells } = await app.call('experiments.results', { id: 1 })
  const folds = app.page.getByRole('table', { name: 'Folds' })
  await expect(folds.getByRole('columnheader').nth(5)).toHaveText('Rounds')
  await expect(folds.locator('td:nth-child(6)')).toHaveText(
    JSON.parse(cells[0]).folds.map(({ rounds }: { rounds: number }) => String(rounds)),
  )
})
