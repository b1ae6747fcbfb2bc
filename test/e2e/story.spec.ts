import { availableParallelism } from 'node:os'
import { datasetPath, hasDatasets } from '../support/datasets'
import { expect, test, type App } from './app'
import { datasetFigures, field, recordProgress } from './fixtures'

const METHODS = 5
const FOLDS = 10

function metricTable(app: App) {
  return app.page.getByRole('table', { name: 'Metrics' })
}

/** The mean that the table shows. */
async function shown(app: App, dataset: string, method: string, metric: string) {
  const headings = await metricTable(app).getByRole('columnheader').allInnerTexts()
  const column = headings.findIndex((heading) => heading.startsWith(metric))
  const rows = metricTable(app).getByRole('rowgroup', { name: dataset }).getByRole('row')
  const cells = rows.filter({ hasText: method }).getByRole('cell')
  return parseFloat(await cells.nth(column - 1).innerText())
}

async function runInUtilityProcesses(app: App, jobs: number) {
  const progress = await recordProgress(app)
  await expect(app.page.getByText(`= ${jobs} jobs`)).toBeVisible()
  await app.run()
  await app.waitForRuns()
  await app.tab('Table')

  const events = await progress()
  expect(events.at(-1).jobs).toEqual({ total: jobs, computed: jobs, reused: 0, failed: 0 })
  const busy = events.map(({ workers }) => workers.filter(({ job, pid }: any) => job && pid))
  const pids = new Set(busy.flat().map(({ pid }) => pid))
  const processes = await app.electron.evaluate(({ app }) => app.getAppMetrics())
  const utility = processes.filter(
    ({ type, name }) => type === 'Utility' && name === 'Ballast worker',
  )
  expect(utility).toHaveLength(availableParallelism())
  expect(pids.size).toBeGreaterThanOrEqual(Math.min(jobs, availableParallelism()))
  expect(utility.map(({ pid }) => pid)).toEqual(expect.arrayContaining([...pids]))

  await expect(app.page.getByRole('list', { name: 'History' })).toContainText('Done')
  await expect(metricTable(app).getByRole('cell').last()).toContainText('±')
  // The last cell is not always the last to finish.
  await expect(metricTable(app)).not.toContainText('pending')
}

async function dragAlphaToLeftEnd(app: App, dataset: string) {
  const before = await shown(app, dataset, 'Focal γ=2', 'IBA')
  const slider = app.page.getByRole('slider', { name: 'IBA α' })
  const { x, y, width, height } = (await slider.boundingBox())!
  await app.page.mouse.move(x + 0.55 * width, y + height / 2)
  await app.page.mouse.down()
  await app.page.mouse.move(x - 10, y + height / 2, { steps: 5 })
  await expect(slider).toHaveValue('-1')
  // Recall is below specificity here, so a negative α raises IBA. The button is still down.
  expect(await shown(app, dataset, 'Focal γ=2', 'IBA')).toBeGreaterThan(before + 0.05)
  await app.page.mouse.up()
}

async function compareConvergence(app: App) {
  await app.tab('Convergence')
  const rounds = app.page.getByRole('table', { name: 'Rounds to converge' })
  const views = app.page.getByRole('radiogroup', { name: 'View' }).locator('label')
  await expect(views).toHaveCount(3)
  const readings = new Set<string>()
  for (const view of await views.all()) {
    await view.click()
    await expect(app.page.getByRole('figure').locator('svg, canvas').first()).toBeVisible()
    for (const gamma of [0, 1, 2]) {
      await expect(rounds.getByRole('row', { name: `Focal γ=${gamma}` })).toContainText(/round \d+/)
    }
    readings.add(await rounds.innerText())
  }
  expect(readings.size).toBe(3)
  await app.tab('Table')
}

async function exportLatex(app: App) {
  const latex = String(await app.saveTable('LaTeX', 'table.tex'))
  expect(latex).toContain('\\toprule')
  return latex
}

async function survivesRestart(app: App, datasets: number) {
  await app.button('Reset').click()
  const before = await metricTable(app).innerText()
  await app.restart()
  await app.go('Data')
  await expect(app.page.getByRole('radio')).toHaveCount(datasets)
  await app.go('Results')
  await app.tab('Table')
  await expect(metricTable(app)).toHaveText(before, { useInnerText: true })
}

test('the focal-loss study, from two files to a LaTeX table', async ({ app }) => {
  test.skip(!hasDatasets, 'The published data sets are absent.')
  await app.openFiles(datasetPath('paper/HTRU_2.csv'), datasetPath('paper/yeast3.dat'))
  await expect(datasetFigures(app, 'HTRU_2')).toHaveText([
    '17,898',
    '8',
    '0',
    '0',
    '1,639',
    '16,259',
    '9.92',
  ])
  await expect(datasetFigures(app, 'yeast3')).toHaveText([
    '1,484',
    '8',
    '0',
    '0',
    '163',
    '1,321',
    '8.10',
  ])

  await app.choosePreset('focal-study')
  await runInUtilityProcesses(app, 2 * METHODS * FOLDS)

  // From LightGBM, scikit-learn and imbalanced-learn under the same protocol.
  const peers = [
    ['HTRU_2', 'Focal γ=2', 0.886, 0.918, 0.025],
    ['HTRU_2', 'Borderline-SMOTE + RF', 0.865, 0.933, 0.025],
    ['yeast3', 'Focal γ=2', 0.765, 0.857, 0.04],
    ['yeast3', 'Borderline-SMOTE + RF', 0.774, 0.895, 0.04],
  ] as const
  for (const [dataset, method, f1, gMean, tolerance] of peers) {
    expect(Math.abs((await shown(app, dataset, method, 'F1')) - f1)).toBeLessThan(tolerance)
    expect(Math.abs((await shown(app, dataset, method, 'G-mean')) - gMean)).toBeLessThan(tolerance)
  }

  await dragAlphaToLeftEnd(app, 'HTRU_2')
  await compareConvergence(app)
  const latex = await exportLatex(app)
  expect(latex).toContain('HTRU\\_2')
  expect(latex).toContain('yeast3')
  expect(latex).toContain((await shown(app, 'HTRU_2', 'Focal γ=2', 'IBA')).toFixed(3))
  await survivesRestart(app, 2)
})

test('the same study on an example, with no file', async ({ app }) => {
  const example = 'synthetic-ir10-separate'
  await app.button('Try the examples').click()
  await expect(app.page.getByRole('radio')).toHaveCount(4)
  await expect(
    app.page.getByRole('table', { name: 'Data sets' }).getByText('synthetic', { exact: true }),
  ).toHaveCount(3)
  await expect(field(app, 'Class column')).toBeDisabled()

  await app.choosePreset('focal-study')
  await app.button('Tick none').click()
  await expect(app.button('Run')).toBeDisabled()
  await app.page.getByRole('checkbox', { name: example }).check()
  await runInUtilityProcesses(app, METHODS * FOLDS)

  await dragAlphaToLeftEnd(app, example)
  await compareConvergence(app)
  expect(await exportLatex(app)).toContain(example)
  await survivesRestart(app, 4)
})
