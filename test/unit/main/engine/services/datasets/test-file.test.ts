import { mkdirSync, readFileSync, renameSync } from 'node:fs'
import { basename } from 'node:path'
import { expect, it, vi } from 'vitest'
import { reproductionPreset } from '#core/report/paper/reproduction'
import { readPresetFile } from '#engine/files/preset-files'
import { checkOutput } from '#engine/files/protected-files'
import { mixedRows, toCsv } from '../../../../../support/made-up-data'
import { smallPreset, testEngine } from '../../test-engine'

async function withTestFile() {
  const made = await testEngine()
  const test = made.write('mixed.test', toCsv(mixedRows(60, 2)))
  const { opener } = made.engine
  const { ticket } = await opener.edit(made.dataset.id)
  opener.setTest(ticket, test)
  return { ...made, test, dataset: await opener.confirm(ticket, {}) }
}

it('never reads a test file that the options of the page name', async () => {
  const { engine, dataset, write, test } = await withTestFile()
  const { opener, datasets } = engine
  const named = { test: write('other.csv', toCsv(mixedRows(30, 3))) }
  const held = { options: { test }, summary: { rows: 180 } }
  expect(dataset).toMatchObject(held)
  expect(await datasets.update(dataset.id, named)).toMatchObject(held)
  expect(await datasets.update(dataset.id, {})).toMatchObject(held)

  const { ticket } = await opener.edit(dataset.id)
  expect(await opener.preview(ticket, named)).toMatchObject({ summary: { rows: 180 } })
  opener.setTest(ticket, undefined)
  expect(await opener.preview(ticket, named)).toMatchObject({ summary: { rows: 120 } })
  expect((await opener.confirm(ticket, named)).options).toEqual({})
  expect((await datasets.update(dataset.id, named))?.summary.rows).toBe(120)
})

it('notices that a test file changed or moved', async () => {
  const { engine, dataset, plan, write, path, test, file } = await withTestFile()
  engine.presets.save(plan)
  expect(engine.datasets.changes()).toEqual([])
  write('mixed.test', toCsv(mixedRows(40, 2)))
  expect(engine.datasets.changes()).toEqual([{ name: 'mixed', path: test, kind: 'modified' }])
  renameSync(test, path('moved.test'))
  expect(
    (await engine.opener.relocate(dataset.id, path('moved.test'))).opened[0].summary.rows,
  ).toBe(160)
  expect(engine.presets.get('Small').preset.datasets).toEqual([
    { path: file, test: path('moved.test') },
  ])
})

it('saves nothing over a test file, and keeps its folder out of an experiment file', async () => {
  const { engine, dataset, plan, ending, test, file, path, folder } = await withTestFile()
  expect(() => checkOutput(test, { source: { path: file, test } })).toThrow('own file')
  expect(() => engine.checkOutput(test)).toThrow('own file')
  await engine.experiments.start(plan)
  await ending()
  engine.datasets.remove(dataset.id)
  expect(() => engine.checkOutput(test)).toThrow('own file')
  await engine.run('merge.writeExperiment', { id: 1, path: path('a.ballast') })
  expect(readFileSync(path('a.ballast'), 'latin1').includes(basename(folder))).toBe(false)
})

it('writes a test file relative to its preset, and asks about one outside its folder', async () => {
  const { engine, plan, path, test, write, dataset } = await withTestFile()
  engine.presets.exportFile(plan, path('a.json'))
  const { datasets } = JSON.parse(readFileSync(path('a.json'), 'utf8'))
  expect(datasets).toEqual([
    { path: 'mixed.csv', test: 'mixed.test', class: dataset.summary.className },
  ])
  expect(readPresetFile(path('a.json')).datasets[0].test).toBe(test)

  mkdirSync(path('in'))
  const foreign = { ...smallPreset, datasets: [{ path: 'a.csv', test: '../mixed.test' }] }
  const mayOpen = vi.fn(async () => false)
  const entry = await engine.presets.importFile(
    write('in/b.json', JSON.stringify(foreign)),
    mayOpen,
  )
  expect(mayOpen).toHaveBeenCalledWith([test])
  expect(entry.preset.datasets).toEqual([])
})

it("finds a paper's test file among the files of --data", async () => {
  const { engine, plan, dataset, folder, file, test } = await withTestFile()
  const preset = engine.presets.save(plan).preset
  const { datasets } = reproductionPreset({ appVersion: '1', preset, datasets: [dataset] }, ['old'])
  expect(datasets).toMatchObject([{ path: 'data/mixed.csv', test: 'data/mixed.test' }])

  for (const path of [folder, file]) {
    const warnings: string[] = []
    const found = await engine.datasets.readForRun(
      { preset: { ...preset, datasets }, data: [path], flags: {}, open: [] },
      { note: () => undefined, warn: (one) => warnings.push(one) },
    )
    expect(found).toMatchObject([{ path: file, options: { test } }])
    expect(warnings).toEqual([expect.stringContaining('does not have the hash')])
  }
})
