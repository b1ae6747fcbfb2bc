import { copyFileSync, readFileSync, rmSync } from 'node:fs'
import { basename } from 'node:path'
import { expect, it, vi } from 'vitest'
import { testEngine } from '../../test-engine'

const asked = vi.hoisted((): string[] => [])
vi.mock('node:fs', async (original) => {
  const recording = Object.entries(await original<object>())
    .filter(([name]) => name.endsWith('Sync'))
    .map(([name, call]) => [
      name,
      Object.assign((...args: unknown[]) => (asked.push(String(args[0])), call(...args)), call),
    ])
  return { ...(await original<object>()), ...Object.fromEntries(recording) }
})

async function sender() {
  const from = await testEngine()
  await from.engine.experiments.start(from.plan)
  await from.ending()
  return from
}

it("leaves the sender's folders out of an experiment file", async () => {
  const { engine, path, folder } = await sender()
  await engine.run('merge.writeExperiment', { id: 1, path: path('a.ballast') })
  const content = readFileSync(path('a.ballast'), 'latin1')
  expect(content.includes('mixed.csv')).toBe(true)
  expect(content.includes(basename(folder))).toBe(false)
})

it('never looks at a path that a merge brought, until the user opens that file', async () => {
  const [from, to] = [await sender(), await testEngine()]
  const { experiments, opener } = to.engine
  // A whole database holds full paths, as do the experiment files of 0.2.0.
  for (const end of ['', '-wal']) copyFileSync(from.path(`test.db${end}`), to.path(`a.db${end}`))
  asked.length = 0
  await opener.openPaths([to.path('a.db')])
  const changes = experiments.changes(1)
  await experiments.resume(1)
  await to.engine.run('merge.writeExperiment', { id: 1, path: to.write('again.ballast', 'old') })
  expect(asked.filter((path) => path.startsWith(from.folder))).toEqual([])
  expect(changes).toEqual([])

  await opener.openPaths([from.file])
  expect(asked).toContain(from.file)
  rmSync(from.file)
  expect(experiments.changes(1)).toMatchObject([{ kind: 'missing' }])
})
