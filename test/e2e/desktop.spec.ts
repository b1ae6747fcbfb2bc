import { expect, test } from './app'
import { answerDialog, claimsCsv, datasetFigures, field } from './fixtures'

test('remembers settings, the window, the folder and recent files', async ({ app }) => {
  await app.openFiles(app.write('claims.csv', claimsCsv()))
  await app.button('Remove…').click()
  await answerDialog(app, 'Remove')
  await app.menu('show-settings')
  await field(app, 'Theme').selectOption({ label: 'Dark' })
  await expect(app.page.locator('html')).toHaveAttribute('data-theme', 'dark')
  await field(app, 'Workers').selectOption({ label: '1' })
  await app.page.keyboard.press('Escape')
  await expect(app.page.getByRole('dialog')).toBeHidden()
  await app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].setSize(1010, 620),
  )
  await expect.poll(() => app.page.evaluate(() => outerWidth)).toBe(1010)

  await app.restart([app.write('named on the command line.csv', claimsCsv())])
  await expect(datasetFigures(app, 'named on the command line').first()).toHaveText('60')
  await expect(app.page.locator('html')).toHaveAttribute('data-theme', 'dark')
  const remembered = await app.electron.evaluate(({ app, BrowserWindow }) => ({
    size: BrowserWindow.getAllWindows()[0].getSize(),
    workers: app.getAppMetrics().filter(({ name }) => name === 'Ballast worker').length,
  }))
  expect(remembered).toEqual({ size: [1010, 620], workers: 1 })

  await app.menu('recent-2')
  await expect(datasetFigures(app, 'claims').first()).toHaveText('60')

  const asked = await app.electron.evaluateHandle(({ dialog }) => {
    const folders: unknown[] = []
    dialog.showOpenDialog = async (...args: any[]) => {
      folders.push(args.at(-1).defaultPath)
      return { canceled: true, filePaths: [] }
    }
    return folders
  })
  await app.menu('open-files')
  await expect.poll(() => asked.jsonValue()).toEqual([app.folder])
})
