import { readFileSync, renameSync } from 'node:fs'
import Sqlite from 'better-sqlite3'
import { describe, expect, it } from 'vitest'
import type { ReadOptions } from '#core/data/options'
import { tableOf } from '../../../../../support/tables-by-name'
import { smallPreset, testEngine } from '../../test-engine'

async function start(layout: string, options: ReadOptions = {}, header = true) {
  const made = await testEngine()
  const { engine, write } = made
  engine.datasets.remove(made.dataset.id)
  const edit = (next: string) => write('study/t.csv', tableOf(next, { header }))
  const file = edit(layout)
  const [{ id }] = (await engine.opener.open([{ path: file, ...options }])).opened
  const inputs = async () =>
    (await engine.datasets.run(id, 'datasets.detail', {})).columns.map(({ name }) => name)
  const saved = (name = 'Small') => engine.presets.get(name).preset
  const imported = async (datasets: object[]) => {
    const json = write('p.json', JSON.stringify({ ...smallPreset, name: 'Theirs', datasets }))
    return (await engine.presets.importFile(json, async () => true)).preset
  }
  const plan = { preset: smallPreset, datasets: [id] }
  const { datasets, experiments, opener, presets } = engine
  return {
    ...made,
    datasets,
    experiments,
    opener,
    presets,
    id,
    file,
    edit,
    inputs,
    saved,
    imported,
    plan,
  }
}

describe('a file that is read again', () => {
  it('ignores no other column in place of one that is gone', async () => {
    const { opener, id, edit, inputs } = await start('leak,a,b,y', { ignore: [1] })
    edit('a,b,y')
    expect((await opener.reread(id)).notes).toEqual([expect.stringContaining('no column "leak"')])
    expect(await inputs()).toEqual(['a', 'b'])
  })

  it('reads the positions of an earlier Ballast through the stored copy', async () => {
    const { opener, id, edit, inputs, path } = await start('leak,a,y', { ignore: [1] })
    new Sqlite(path('test.db')).exec(`UPDATE datasets SET options = '{"ignore":[1]}'`).close()
    edit('b,a,leak,y')
    await opener.reread(id)
    expect(await inputs()).toEqual(['b', 'a'])
  })

  it.each(['again', 'opened', 'moved'])('keeps a detected class when it is %s', async (how) => {
    const { opener, datasets, presets, plan, saved, id, edit, file } = await start('a,b,y')
    presets.save(plan)
    edit('a,b,y,flag')
    const path = how === 'moved' ? `${file}.txt` : file
    renameSync(file, path)
    if (how === 'again') await opener.reread(id)
    else await (how === 'moved' ? opener.relocate(id, path) : opener.openPaths([path]))
    expect(datasets.list()).toMatchObject([{ id, summary: { className: 'y', features: 3 } }])
    expect(saved().datasets).toEqual([{ path, class: 'y' }])
  })

  it.each<[string, string, ReadOptions, string]>([
    ['a,b,y', 'a,b,flag', {}, 'chosen-gone'],
    ['a,b,y', 'a,b=c,y', { nominal: [2] }, 'chosen-gone'],
    ['leak,a,y', 'leak=after,a,y', { ignore: [1] }, 'ignored-maybe-renamed'],
    ['leak=a,a,b,y', 'a,b,y', { ignore: [1] }, 'namesakes-changed'],
  ])('asks when %s becomes %s', async (before, after, options, code) => {
    const { opener, datasets, id, edit } = await start(before, options)
    const listed = datasets.list()
    edit(after)
    const { pending } = await opener.reread(id)
    expect(pending).toMatchObject([{ isEdit: true, changes: { misfits: [{ code }] } }])
    expect(datasets.list()).toEqual(listed)
    await opener.confirm(pending[0].ticket, pending[0].options)
    expect([datasets.list().length, datasets.changes()]).toEqual([1, []])
  })

  it('keeps positions without a header, and asks when the width changes', async () => {
    const { opener, id, edit } = await start('leak,a,b,y', { ignore: [1] }, false)
    edit('leak,b,a,y')
    expect((await opener.reread(id)).opened).toMatchObject([{ options: { ignore: [1] } }])
    edit('a,b,y')
    const [{ changes, options }] = (await opener.reread(id)).pending
    expect([changes?.misfits, options]).toEqual([
      [{ code: 'width-changed', before: 4, now: 3, options: ['class', 'ignore'] }],
      {},
    ])
  })
})

it('takes no edit in with another option', async () => {
  const { opener, datasets, id, edit } = await start('a,flag,y')
  const { ticket } = await opener.edit(id)
  edit('b,a,flag,y')
  await expect(opener.confirm(ticket, { class: 2 })).rejects.toThrow('has changed')
  expect(await datasets.update(id, { class: 2 })).toBeNull()
  expect((await datasets.update(id, { positive: 'no' }))?.summary.features).toBe(2)
  expect((await opener.edit(id)).changes).toBeDefined()
  const { opened } = await opener.reread(id, { class: 2 })
  expect(opened[0].summary).toMatchObject({ className: 'flag', features: 3 })
})

describe('a saved preset', () => {
  it('follows its data set, which is not listed twice', async () => {
    const { opener, datasets, presets, plan, saved, id, file } = await start('leak,a,y')
    presets.save(plan)
    await datasets.update(id, { ignore: [1], positive: 'no' })
    expect(saved().datasets).toEqual([{ path: file, ignore: ['leak'], positive: 'no' }])
    expect(await opener.openPreset(saved())).toMatchObject({ opened: [{ id }] })
    datasets.presets.undo('Small')
    expect((await opener.openPreset(saved())).conflicts).toEqual([{ dataset: id, options: {} }])
  })

  it('follows one file of its folder', async () => {
    const { datasets, imported, saved, write, id, file } = await start('leak,a,y')
    const other = write('study/u.csv', tableOf('a,b,y'))
    await imported([{ path: 'study' }])
    await datasets.update(id, { ignore: [1] })
    expect(saved('Theirs').datasets).toEqual([{ path: file, ignore: ['leak'] }, { path: other }])
  })

  it('names the class once it is without the stored copy', async () => {
    const { datasets, presets, plan, saved, id, path } = await start('a,b,y')
    presets.save(plan)
    presets.exportFile(plan, path('out.json'))
    datasets.remove(id)
    const exported = JSON.parse(readFileSync(path('out.json'), 'utf8'))
    expect([saved(), exported]).toMatchObject(Array(2).fill({ datasets: [{ class: 'y' }] }))
  })

  it.each([
    ['data', 1, ['leak']],
    ['preset', 2, undefined],
  ] as const)('asks where it differs, and can go by the %s', async (side, entries, ignore) => {
    const { opener, datasets, imported, saved } = await start('leak,a,y', { ignore: [1] })
    const preset = await imported([{ path: 'study/t.csv' }])
    expect((await opener.openPreset(preset)).conflicts).toHaveLength(1)
    expect(datasets.list()).toHaveLength(1)
    await opener.openPreset(preset, side)
    expect((await opener.openPreset(saved('Theirs'))).conflicts).toBeUndefined()
    expect([datasets.list().length, saved('Theirs').datasets[0].ignore]).toEqual([entries, ignore])
  })

  it('asks nothing where other words have the same effect', async () => {
    const { opener, imported, id } = await start('a,b,y', { class: 3, positive: 'yes' })
    const { opened, conflicts } = await opener.openPreset(await imported([{ path: 'study/t.csv' }]))
    expect([opened, conflicts]).toMatchObject([[{ id }], undefined])
  })
})
