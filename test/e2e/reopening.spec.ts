import { expect, test } from './app'
import { answerDialog, ballast, claimsCsv, presetTitle } from './fixtures'

test('Help opens at the page for the screen, with pictures and links', async ({ app }) => {
  const manual = app.page.getByRole('dialog', { name: 'Manual' })
  const heading = (name: string) => manual.getByRole('heading', { name, exact: true })
  await app.go('Experiments')
  await app.button('Help').click()
  await expect(heading('Running an experiment')).toBeInViewport()
  await expect(manual.locator('img').first()).not.toHaveJSProperty('naturalWidth', 0)
  await manual.getByRole('link', { name: 'built-in preset', exact: true }).click()
  await expect(heading('Built-in presets')).toBeInViewport()
  await app.button('Back').click()
  await expect(heading('Running an experiment')).toBeInViewport()
  await app.page.keyboard.press('Escape')

  await app.go('Data')
  await app.button('Settings').click()
  await app.menu('show-help')
  await expect(heading('Opening your data')).toBeInViewport()
})

test('the app reopens where it was left, or near it if that is gone', async ({ app }) => {
  const history = () =>
    app.page.getByRole('list', { name: 'History' }).locator('[aria-current=true]')
  const radio = (name: string) => app.page.getByRole('radio', { name, exact: true })
  await app.openFiles(app.write('a.csv', claimsCsv('a')), app.write('b.csv', claimsCsv('b')))
  await radio('b').check()
  await app.choosePreset('gamma-sweep')
  await app.button('Save as…').click()
  await app.page.keyboard.press('Enter')
  await expect(presetTitle(app)).toHaveText('My gamma-sweep')
  const datasets = (await app.call('datasets.list')).map(({ id }: { id: number }) => id)
  for (const [seed, name] of ['First', 'Second'].entries()) {
    const methods = [{ learner: { id: 'naive-bayes' } }]
    await app.call('experiments.start', { preset: { name, seed, methods }, datasets })
    await app.waitForRuns()
  }
  await app.go('Results')
  await app.page.getByRole('button', { name: /^First/ }).click()
  await app.page.getByRole('tab', { name: 'Inspect' }).click()

  await app.restart()
  await expect(history()).toContainText('First')
  await expect(app.page.getByRole('tab', { name: 'Inspect', selected: true })).toBeVisible()
  await app.go('Experiments')
  await expect(presetTitle(app)).toHaveText('My gamma-sweep')
  await app.go('Data')
  await expect(radio('b')).toBeChecked()
  await app.button('Remove…').click()
  await answerDialog(app, 'Remove')
  await expect(radio('b')).toBeHidden()
  await app.go('Results')
  await expect(history()).toContainText('First')

  await app.quit()
  ballast('delete', '1', '--yes', '--db', app.databasePath)
  await app.start()
  await expect(history()).toContainText('Second')
  await app.go('Experiments')
  await expect(presetTitle(app)).toHaveText('focal-study')
  await app.go('Data')
  await expect(radio('a')).toBeChecked()
  await expect(radio('b')).toBeHidden()
  await expect(app.page.getByRole('alert')).toHaveCount(0)
})
