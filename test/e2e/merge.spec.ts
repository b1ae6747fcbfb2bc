import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { mixedRows, toCsv } from '../support/made-up-data'
import { expect, test } from './app'

test('shards are imported, and the experiment travels as one file', async ({ app }) => {
  app.write('mixed.csv', toCsv(mixedRows(60, 1)))
  const methods = [{ name: 'Bayes', learner: { id: 'naive-bayes' } }]
  const preset = app.write('Study.json', JSON.stringify({ datasets: ['mixed.csv'], methods }))
  const [first, second] = [1, 2].map((index) => {
    const path = join(app.folder, `shard-${index}.db`)
    const args = ['run', preset, '--shard', `${index}/2`, '--workers', '1', '--db', path]
    execFileSync(process.execPath, ['scripts/ballast.mjs', ...args], { stdio: 'pipe' })
    return path
  })
  const history = app.page.getByRole('list', { name: 'History of experiments' })
  const row = app.page.getByRole('table', { name: 'Metrics' }).getByRole('row', { name: /Bayes/ })

  await app.willOpen(first)
  await app.menu('import-experiments')
  await expect(app.page.getByRole('alert')).toContainText('shard 2/2 is missing')
  await expect(history).toContainText('Unfinished, 50%')
  await app.tab('Table')
  await app.willOpen(second)
  await app.menu('open-files')
  await expect(history).toContainText('Done')
  await expect(app.page.getByRole('alert')).toBeHidden()
  await expect(app.button('Resume')).toBeHidden()
  const numbers = await row.textContent()

  const file = await app.willSave('Study.ballast')
  await app.menu('export-experiment')
  await expect(app.page.getByText(`Saved the experiment, with its data, as ${file}`)).toBeVisible()
  await app.call('experiments.remove', { id: 1 })
  await app.restart([file])
  await expect(app.page.getByRole('list', { name: 'History of experiments' })).toContainText('#2')
  await expect(app.page.getByRole('row', { name: /Bayes/ })).toHaveText(numbers!)
})
