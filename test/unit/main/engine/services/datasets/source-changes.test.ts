import { renameSync, rmSync, utimesSync } from 'node:fs'
import { expect, it } from 'vitest'
import { mixedRows, toCsv } from '../../../../../support/made-up-data'
import { testEngine } from '../../test-engine'

it('notices an edit and then a move, and keeps the old results whole', async () => {
  const { engine, plan, ending, dataset, file, write, path } = await testEngine()
  const { datasets, experiments, presets } = engine
  presets.save(plan)
  const { id } = await experiments.start(plan)
  await ending()
  const results = await engine.history.results(id)
  expect([datasets.changes(), experiments.changes(id)]).toEqual([[], []])

  write('mixed.csv', toCsv(mixedRows(90, 2)))
  const modified = [{ name: 'mixed', path: file, kind: 'modified' }]
  expect(datasets.changes()).toEqual(modified)
  expect((await engine.opener.reread(dataset.id)).opened[0].summary.rows).toBe(90)
  expect([datasets.changes(), experiments.changes(id)]).toEqual([[], modified])

  const moved = path('moved.csv')
  renameSync(file, moved)
  expect(datasets.changes()).toMatchObject([{ kind: 'missing' }])
  expect((await engine.opener.reread(dataset.id)).failures[0]).toContain('no such file')
  expect((await engine.opener.relocate(dataset.id, moved)).opened).toMatchObject([
    { name: 'mixed', path: moved },
  ])
  expect(datasets.changes()).toEqual([])
  expect(presets.get('Small').preset.datasets).toEqual([{ path: moved }])
  expect(await engine.history.results(id)).toEqual(results)
  expect(experiments.footprint(id)).toMatchObject({ jobs: 6, sharedJobs: 0, copies: ['mixed'] })
})

it('still tells of an edit once a saved preset has been picked', async () => {
  const { engine, plan, dataset, write } = await testEngine()
  const { preset } = engine.presets.save(plan)
  write('mixed.csv', toCsv(mixedRows(90, 2)))
  expect((await engine.opener.open(preset.datasets)).opened).toEqual([dataset])
  expect(engine.datasets.changes()).toMatchObject([{ kind: 'modified' }])
})

it('saves nothing over the database or a data file, even one that only an experiment has', async () => {
  const { engine, plan, ending, dataset, file, path, write } = await testEngine()
  expect(() => engine.checkOutput(path('test.db'))).toThrow('is the database')
  expect(() => engine.checkOutput(file)).toThrow('own file')
  await engine.experiments.start(plan)
  await ending()
  engine.datasets.remove(dataset.id)
  expect(() => engine.checkOutput(file)).toThrow('own file')
  expect(() => engine.checkOutput(write('table.csv', 'old'))).not.toThrow()
})

it('clears a file that was only touched, once it is read again', async () => {
  const { engine, plan, ending, dataset, file } = await testEngine()
  const { id } = await engine.experiments.start(plan)
  await ending()
  utimesSync(file, 1000, 1000)
  expect(engine.experiments.changes(id)).toHaveLength(1)
  await engine.opener.reread(dataset.id)
  expect(engine.experiments.changes(id)).toEqual([])
})

it('watches each partition of a fold set, and nothing else in its folder', async () => {
  const { engine, write, path } = await testEngine()
  const header = '@relation r\n@attribute x real\n@attribute c {a,b}\n@data\n'
  const halves = ['1,a\n2,b\n3,b\n', '4,a\n5,b\n6,b\n']
  for (const fold of [1, 2]) {
    write(`set/r-2-${fold}tst.dat`, header + halves[fold - 1])
    write(`set/r-2-${fold}tra.dat`, header + halves[2 - fold])
  }
  expect((await engine.opener.open([{ path: path('set') }])).opened).toHaveLength(1)
  write('set/notes.txt', 'unrelated')
  expect(engine.datasets.changes()).toEqual([])
  rmSync(path('set/r-2-2tst.dat'))
  expect(engine.datasets.changes()).toMatchObject([{ kind: 'modified' }])
})
