import { readFileSync } from 'node:fs'
import { expect, test } from './app'

test('the folds go out, and scores come back as an imported method', async ({ app }) => {
  // Rows 1 to 20 are the frauds.
  await app.openFiles(
    app.write('claims.csv', `x,class\n${'1,fraud\n'.repeat(20)}${'0,ok\n1,ok\n'.repeat(40)}`),
  )
  const datasets = [(await app.call('datasets.list'))[0].id]
  const preset = { name: 'Trial', methods: [{ name: 'Trees', learner: { id: 'boosted-trees' } }] }
  await app.call('experiments.start', { preset, datasets })
  await app.waitForRuns()
  await app.go('Results')
  await app.tab('Table')

  await app.button('Add your own method…').click()
  const dialog = app.page.getByRole('dialog')
  const path = await app.willSave('folds.csv')
  await app.button('Export folds…').click()
  await expect(dialog.getByRole('status')).toContainText(path)
  const [header, ...folds] = readFileSync(path, 'utf8').trim().split('\n')
  const lines = folds.map((line) => `${line},<b>Mine,${Number(line.split(',')[3]) <= 20 ? 1 : 0}`)
  const importLines = async (given: string[]) => {
    await app.willOpen(app.write('scores.csv', [`${header},method,score`, ...given].join('\n')))
    await app.button('Import scores…').click()
  }

  await importLines(lines.slice(1))
  await expect(dialog.getByRole('alert')).toContainText('lacks 1 test row of "claims"')
  await importLines(lines)
  await expect(dialog.getByRole('status')).toContainText('Imported "<b>Mine".')
  await app.button('Close').click()

  const row = app.page.getByRole('table', { name: 'Metrics' }).getByRole('row', { name: /Mine/ })
  await expect(row.getByRole('rowheader')).toHaveText(/<b>Mine.*imported/)
  await expect(row.locator('td').first()).toContainText('1.000')
  await row.locator('td').first().click()
  await expect(dialog).toContainText('Imported method')
  await app.page.keyboard.press('Escape')

  await app.menu('export-figure')
  const figure = app.page.getByRole('figure')
  await expect(figure.getByRole('listitem')).toContainText(['Trees', '<b>Mine (imported)'])
  await figure.locator('svg').first().hover()
  await expect(app.page.getByRole('tooltip')).toContainText('<b>Mine (imported)')
  // The only method that is left selected is about to be removed.
  await app.untick('Methods', 'Trees')

  await app.button('Add your own method…').click()
  await dialog.getByLabel('An import replaces').check()
  await importLines(lines.map((line) => line.replace(/0$/, '0.25')))
  await expect(dialog.getByRole('status')).toContainText('Replaced the predictions of "<b>Mine".')
  await app.button('Remove <b>Mine').click()
  await app.page.getByRole('button', { name: 'Remove', exact: true }).click()
  await expect(dialog.getByRole('status')).toContainText('Removed "<b>Mine".')
  await app.button('Close').click()
  await expect(figure.getByRole('listitem')).toContainText(['Trees'])
  await expect(figure).not.toContainText('Mine')
  await app.tab('Table')
  await expect(row).toBeHidden()
})
