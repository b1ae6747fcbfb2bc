import { spawn } from 'node:child_process'
import { readFileSync, renameSync, statSync, writeFileSync } from 'node:fs'
import { expect, test } from './app'
import { answerDialog, ballast, claimsCsv, datasetFigures } from './fixtures'

const USER_VERSION_OFFSET = 60
// Its curves must fill several pages of the database, or deleting it would free none.
const PRESET = {
  name: 'Outside',
  validation: { repeats: 5 },
  methods: [{ learner: { id: 'boosted-trees', rounds: 100 } }],
}

test('the app sees the command’s run, notices its file change, and deletes it', async ({ app }) => {
  const { page } = app
  const comeBack = () => page.evaluate(() => window.dispatchEvent(new Event('focus')))
  const file = app.write('claims.csv', claimsCsv())
  await app.openFiles(file)
  await app.go('Results')
  ballast(
    'run',
    app.write('p.json', JSON.stringify(PRESET)),
    '--data',
    file,
    '--db',
    app.databasePath,
  )
  await expect(page.getByRole('list', { name: 'History of experiments' })).toContainText('Done')

  app.write('claims.csv', `${claimsCsv()}\n1,2,west,ok`)
  await comeBack()
  await expect(page.getByRole('note')).toContainText('The file of "claims" has changed')
  await app.go('Data')
  await app.button('Read again').waitFor()
  await app.button('Read again').click()
  await expect(datasetFigures(app, 'claims').first()).toHaveText('61')

  renameSync(file, `${file}.txt`)
  await comeBack()
  await app.willOpen(`${file}.txt`)
  await app.button('Find the file…').click()
  await expect(page.getByRole('status', { name: 'Changed file' })).toBeHidden()

  const size = () => statSync(app.databasePath).size + statSync(`${app.databasePath}-wal`).size
  const before = size()
  await app.go('Results')
  await app.button('Delete experiment 1').click()
  await expect(page.getByRole('dialog')).toContainText('the only stored copy of "claims"')
  await answerDialog(app, 'Delete')
  await expect(page.getByText('No results yet')).toBeVisible()
  await expect.poll(size).toBeLessThan(before)
})

test('a damaged database is kept aside, and a newer one is refused', async ({ app }) => {
  await app.quit()
  const sound = readFileSync(app.databasePath)
  const damaged = Buffer.from(sound).fill(0, 0, 100)
  writeFileSync(app.databasePath, damaged)
  await app.start()
  await expect(app.page.getByRole('alert')).toContainText('ballast.db.damaged')
  expect(readFileSync(`${app.databasePath}.damaged`).equals(damaged)).toBe(true)
  await app.openFiles(app.write('claims.csv', claimsCsv()))
  await expect(datasetFigures(app, 'claims').first()).toHaveText('60')

  const newer = Buffer.from(sound)
  newer.writeUInt32BE(999, USER_VERSION_OFFSET)
  const path = app.write('newer.db', newer)
  const { executablePath, args, env } = app.command(['--db', path], 'second')
  const second = spawn(executablePath, args, { env })
  let told = ''
  second.stderr.on('data', (text) => (told += text))
  try {
    // It logs what its native box says, and then waits for a click.
    await expect
      .poll(() => told, { timeout: 30_000 })
      .toContain(`${path} was written by a newer Ballast`)
  } finally {
    second.kill('SIGKILL')
  }
  expect(readFileSync(path).equals(newer)).toBe(true)
})
