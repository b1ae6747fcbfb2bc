import { readFileSync, rmSync } from 'node:fs'
import Sqlite from 'better-sqlite3'
import { describe, expect, it } from 'vitest'
import { smallPreset, testEngine } from '../test-engine'

describe('the opened data sets', () => {
  it('take the good files of a batch and report the bad', async () => {
    const { engine, write } = await testEngine()
    const paths = [write('empty.csv', ''), write('other/mixed.csv', 'x,y\n1,a\n2,b\n3,b\n')]
    const { opened, failures } = await engine.opener.open(paths.map((path) => ({ path })))
    expect(opened).toMatchObject([{ name: 'mixed (2)', summary: { rows: 3 } }])
    expect(failures).toEqual([expect.stringContaining('empty.csv')])
  })

  it('refresh an edited file, and leave its experiments as they were', async () => {
    const { engine, write, file, plan, ending } = await testEngine()
    const { id } = await engine.experiments.start(plan)
    await ending()
    write('mixed.csv', 'x,class\n1,a\n2,b\n3,b\n')
    await engine.opener.openPaths([file])
    expect(engine.datasets.list()).toMatchObject([{ name: 'mixed', summary: { rows: 3 } }])
    expect((await engine.history.results(id)).datasets[0].summary.rows).toBe(120)
  })

  it('need the file for another class column, but not for another positive class', async () => {
    const { engine, file, dataset } = await testEngine()
    rmSync(file)
    const swapped = await engine.datasets.update(dataset.id, { positive: 'no' })
    expect(swapped?.summary.positive).toBe('no')
    await expect(engine.datasets.update(dataset.id, { class: 3 })).rejects.toThrow('no such file')
    expect(engine.datasets.list()).toEqual([swapped])
  })
})

describe('presets', () => {
  it('are saved, copied, renamed and deleted, and outlast a restart', async () => {
    const { engine, plan, open } = await testEngine()
    engine.presets.save(plan)
    expect(() => engine.presets.save(plan)).toThrow('already a preset "Small"')
    engine.presets.duplicate('Small')
    engine.presets.duplicate('Small')
    engine.presets.rename('Small copy', "Robert'); DROP TABLE presets;--")
    engine.presets.remove('Small')
    engine.close()
    const own = open()
      .presets.list()
      .filter(({ builtIn }) => !builtIn)
    expect(own.map(({ preset }) => preset.name)).toEqual([
      "Robert'); DROP TABLE presets;--",
      'Small copy (2)',
    ])
  })

  it('that are built in cannot be changed', async () => {
    const { engine, plan } = await testEngine()
    expect(() => engine.presets.remove('focal-study')).toThrow('built in')
    expect(() => engine.presets.save(plan, 'gamma-sweep')).toThrow('built in')
  })

  it('keep their saved form when an edit is bad', async () => {
    const { engine, plan } = await testEngine()
    const saved = engine.presets.save(plan)
    const bad = { ...plan, preset: { ...smallPreset, seed: -1 } }
    expect(() => engine.presets.save(bad, 'Small')).toThrow('seed: must be a whole number')
    expect(engine.presets.get('Small')).toEqual(saved)
  })

  it('go to a file with relative paths, and come back the same', async () => {
    const { engine, plan, path, write } = await testEngine()
    const saved = engine.presets.save(plan).preset
    engine.presets.exportFile(plan, write('presets/p.json', ''))
    const { datasets } = JSON.parse(readFileSync(path('presets/p.json'), 'utf8'))
    expect(datasets).toEqual([{ path: '../mixed.csv', class: 'class' }])
    const imported = await engine.presets.importFile(path('presets/p.json'), async () => true)
    expect(imported.preset).toEqual({
      ...saved,
      name: 'Small (2)',
      datasets: [{ ...saved.datasets[0], class: 'class' }],
    })
  })
})

it('sweeps away a snapshot that nothing has used for a day, and no other', async () => {
  const { engine, write, path } = await testEngine()
  const open = (rows: string) =>
    engine.opener.open([{ path: write(`${rows.length}.csv`, `x,y\n${rows}`) }])
  await open('1,a\n2,b\n')
  const outside = new Sqlite(path('test.db'))
  outside.exec("DELETE FROM datasets WHERE name != 'mixed'")
  const count = () => outside.prepare('SELECT count(*) FROM snapshots').pluck().get()
  await open('1,a\n2,b\n3,b\n')
  expect(count()).toBe(3)
  outside.exec('UPDATE snapshots SET imported_at = 0')
  await open('1,a\n2,b\n3,b\n4,b\n')
  expect(count()).toBe(3)
  outside.close()
})
