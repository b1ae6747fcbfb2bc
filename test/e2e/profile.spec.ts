import { readFileSync } from 'node:fs'
import { expect, test } from './app'
import { ballast, claimsCsv, field, pick } from './fixtures'

test('profiles a data set, and follows a change of class', async ({ app }) => {
  // Two far-apart runs of x. The last two rows repeat the first, one of them with the other class.
  const rows = Array.from({ length: 60 }, (_, row) =>
    row < 48 ? `${row / 4},7,${'ab'[row % 2]},ok` : `${100 + row / 4},7,${'ab'[row % 2]},fraud`,
  )
  const lines = ['x,same,kind,outcome', ...rows, '0,7,a,ok', '0,7,a,fraud', '3.1,?,a,ok']
  await app.openFiles(app.write('runs.csv', lines.join('\n')))
  const profile = app.page.getByRole('region', { name: 'Profile' })
  const items = (name: string) => profile.getByRole('list', { name }).getByRole('listitem')
  await expect(profile).toContainText('"fraud" is absolutely rare: 13 rows')
  await expect(items('Minority types')).toHaveText([
    'Safe 92.3%',
    'Borderline 0.0%',
    'Rare 0.0%',
    'Outlier 7.7%',
  ])
  await expect(items('Figures')).toHaveText([
    /Imbalance ratio\s*3\.85/,
    /Fisher’s ratio.*in "x"/,
    /Duplicate rows\s*2\s*3\.2%/,
    /Conflicting rows\s*3\s*4\.8%/,
    /Constant columns\s*1\s*"same"/,
    /Missing cells\s*1\s*in 1\.6%/,
  ])
  await profile.getByText('Conflicting rows').hover()
  await expect(app.page.getByRole('tooltip')).toContainText('a row of another class')

  await field(app, 'Class column').selectOption({ label: 'kind' })
  await expect(profile).toContainText('"b" is absolutely rare: 30 rows')
})

test('draws distributions by class, with names as text, a page at a time', async ({ app }) => {
  const name = '<img src=x>'
  const wide = claimsCsv(name, '<b>fraud</b>')
    .split('\n')
    .map((line, row) => {
      const extra = Array.from({ length: 11 }, (_, column) =>
        row ? (row * column) % 7 : `c${column}`,
      )
      return `${extra},${line}`
    })
  await app.openFiles(app.write('wide.csv', wide.join('\n')))
  await app.button('Distributions').click()
  const figures = app.page.getByRole('group', { name: 'Distributions' }).getByRole('figure')
  await expect(figures).toHaveCount(12)
  await expect(figures.last()).toContainText(name)

  await app.button('Later attributes').click()
  await expect(figures).toHaveCount(2)
  await figures.last().hover()
  const tooltip = app.page.getByRole('tooltip')
  await expect(tooltip).toHaveText('south●ok33.3% (16)●<b>fraud</b>33.3% (4)')
})

test('previews a sampler on the projection', async ({ app }) => {
  await app.openFiles(app.write('claims.csv', claimsCsv()))
  await app.button('Projection').click()
  const plot = app.page.getByRole('figure', { name: 'Projection' })
  const legend = plot.getByRole('listitem')
  await expect(legend).toHaveText([/ok\s*48$/, /fraud\s*12$/])
  await expect(plot.locator('canvas').first()).toBeVisible()

  await pick(app, 'Sampler', 'SMOTE')
  await expect(legend).toHaveText([/48 → 48/, /12 → 48/, /added/])
  await field(app, 'Target ratio').fill('7')
  await expect(plot).toBeHidden()
  await expect(field(app, 'Target ratio')).toHaveAttribute('aria-invalid', 'true')
  await field(app, 'Target ratio').fill('0.5')
  await expect(legend).toHaveText([/48 → 48/, /12 → 24/, /added/])

  await pick(app, 'Sampler', 'Random under-sampling')
  await expect(legend).toHaveText([/48 → 12/, /12 → 12/, /removed/])
})

test('saves a chain of samplers as the command line would', async ({ app }) => {
  const source = app.write('claims.csv', claimsCsv())
  await app.openFiles(source)
  await app.button('Projection').click()
  await pick(app, 'Sampler', 'SMOTE')
  await pick(app, 'Then', 'Tomek links')
  const saved = await app.willSave('rows.arff')
  await app.button('ARFF').click()
  await expect(app.page.getByText(`Saved ${saved}.`)).toBeVisible()

  const fromApp = readFileSync(saved, 'utf8')
  ballast('resample', source, '--sampler', 'smote,tomek-links', '--out', saved)
  expect(fromApp).toContain('@data')
  expect(fromApp).toBe(readFileSync(saved, 'utf8'))
})

test('shows labels taken together, and drops the negative ones on a new choice', async ({
  app,
}) => {
  const rows = Array.from({ length: 60 }, (_, row) => `${(row * 7) % 11},${'aabcdd'[row % 6]}`)
  await app.openFiles(app.write('grades.csv', ['x,grade', ...rows].join('\n')))
  const [{ id }] = await app.call('datasets.list')
  await app.call('datasets.update', { id, options: { positive: ['b', 'c'], negative: ['a'] } })
  await app.restart()
  await app.go('Data')
  await expect(field(app, 'Positive class').locator(':checked')).toHaveText('b+c')

  await field(app, 'Positive class').selectOption({ label: 'a' })
  const balance = app.page.getByRole('list', { name: 'Class balance' }).getByRole('listitem')
  await expect(balance).toHaveText([/40\s*66.7%/, /^a\s*positive class\s*20/])
  await app.button('Import options…').click()
  await expect(app.page.getByRole('dialog')).toContainText('grades')
})
