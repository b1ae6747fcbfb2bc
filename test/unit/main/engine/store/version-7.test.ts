import Sqlite from 'better-sqlite3'
import { describe, expect, it } from 'vitest'
import { cautionsOn } from '#core/experiment/plan/fold-findings'
import { readStore } from '#engine/store/store'
import { pin } from '#engine/store/version-7/pin'
import { csvExport } from '#engine/tasks/csv-exports'
import {
  EXPERIMENTS,
  exportedBy,
  releasedFile,
  sha256,
  withoutLines,
  WORK,
} from '../../../../support/released-work'
import { read } from '../../../core/read/reading'
import { testEngine } from '../test-engine'

const { leaky, published, plain, unanswered, answered, sharded } = EXPERIMENTS
const ON_DATA_SCREEN = `INSERT INTO datasets SELECT NULL, name, path, options, snapshot, mapping, summary
  FROM experiment_datasets WHERE experiment = ${leaky} ORDER BY position`
const COPIES = "(SELECT snapshot FROM experiment_datasets WHERE name = 'copies')"

/** An engine on the release's database, after some SQL. */
async function upgraded(sql = '') {
  const bench = await testEngine()
  bench.engine.close()
  const path = releasedFile((content) => bench.write('test.db', content), 'work.db', sql)
  const query = (select: string) => {
    const database = new Sqlite(path, { readonly: true })
    const rows = database.prepare(select).all()
    database.close()
    return rows
  }
  const engine = bench.open()
  // The engine opens the database, and so migrates it, only when it is first used.
  engine.history.list()
  const cautions = async (id: number) => {
    const results = await engine.history.results(id)
    return Object.fromEntries(
      results.datasets.map(({ name }, at) => [
        name,
        cautionsOn(results, at).map(({ code }) => code),
      ]),
    )
  }
  const merge = (name: 'work.db' | 'shard.ballast', change?: string) =>
    engine.opener.openPaths([releasedFile((content) => bench.write(name, content), name, change)])
  return { ...bench, engine, query, cautions, merge }
}

describe('an experiment of database version 6', () => {
  it('carries a caution for each leak that it had', async () => {
    const { cautions } = await upgraded()
    expect(await cautions(leaky)).toEqual({
      copies: ['copies-split'],
      patients: ['groups-parted'],
      giveaway: ['giveaway-kept'],
      dated: ['time-shuffled'],
      units: [],
      ignored: [],
    })
    expect(await cautions(published)).toEqual({ parts: ['given-folds-copies'] })
  })

  it('shows the sentences of its files and fits', async () => {
    const { engine } = await upgraded()
    const { datasets, cells } = await engine.history.results(plain)
    expect(datasets[0].summary.notes).toEqual([
      { code: 'stored', text: 'Left out 1 row with no class: line 7.' },
    ])
    expect(JSON.stringify(cells[0])).toContain('{"code":"stored","text":"There were too few')
    const [{ summary }] = (await engine.history.results(unanswered)).datasets
    expect(summary.notes).toContainEqual({ code: 'stored', text: expect.stringContaining('"mg"') })
  })

  it('resumes under its number, to the scores that the release gives', async () => {
    const { engine, ending, query, path } = await upgraded()
    const stored = query('SELECT key, seconds FROM jobs')
    expect(await engine.experiments.resume(sharded)).toEqual({ id: sharded })
    await ending()
    const now = query('SELECT key, seconds FROM jobs')
    expect(now).toEqual(expect.arrayContaining(stored))
    expect(now).toHaveLength(stored.length + 12)
    const lines = await readStore(path('test.db'), (store) => [
      ...csvExport(store, { id: sharded, what: 'scores' }),
    ])
    expect(sha256(withoutLines(lines.join('')))).toBe(exportedBy(sharded).scores)
  })

  it('keeps its number and its jobs, even beside one that differed only in a doubt', async () => {
    const { engine, query } = await upgraded()
    const jobs = query('SELECT * FROM experiment_jobs')
    for (const id of [leaky, published, plain, unanswered, answered]) {
      expect(await engine.experiments.resume(id)).toEqual({ id })
    }
    expect(query('SELECT * FROM experiment_jobs')).toEqual(jobs)
    expect(engine.experiments.get(answered).preset.name).toBe('Units (2)')
  })
})

describe('a database of version 6', () => {
  it("gives the Data screen today's roles and doubts", async () => {
    const { engine } = await upgraded(ON_DATA_SCREEN)
    const treatments = engine.datasets
      .list()
      .map(({ name, summary }) => [
        name,
        summary.roles.group,
        ...summary.doubts.map(({ code }) => code),
      ])
    expect(treatments).toEqual([
      ['copies', null],
      ['patients', 'patient_id'],
      ['giveaway', null, 'giveaway'],
      ['dated', null, 'unclear-class', 'sorted-by-date'],
      ['units', null],
      ['ignored', null],
    ])
  })

  it('knows a file that is read again, and loses no reference to a snapshot', async () => {
    const { engine, query } = await upgraded(ON_DATA_SCREEN)
    expect(query('SELECT * FROM pragma_foreign_key_check')).toEqual([])
    const orphans = 'SELECT 1 FROM snapshot_chunks WHERE snapshot NOT IN (SELECT id FROM snapshots)'
    expect(query(orphans)).toEqual([])
    // The new copy has lines, so only the hash of its values is the old one's.
    const known = () => query('SELECT DISTINCT data_hash FROM snapshots ORDER BY 1')
    const before = known()
    await engine.opener.open([{ path: `${WORK}/data/copies.csv` }])
    expect(known()).toEqual(before)
  })

  it.each([
    ['lost rows', `DELETE FROM snapshot_chunks WHERE snapshot IN ${COPIES}`],
    [
      'changed rows',
      `UPDATE snapshot_chunks SET bytes = zeroblob(length(bytes)) WHERE snapshot IN ${COPIES}`,
    ],
    [
      'a huge header',
      `UPDATE snapshots SET header = json_set(header, '$.rows', 1e12) WHERE id IN ${COPIES}`,
    ],
    ['no header', `UPDATE snapshots SET header = '{' WHERE id IN ${COPIES}`],
  ])('opens with a snapshot that has %s, and marks its results', async (_, sql) => {
    const { engine, cautions } = await upgraded(`${ON_DATA_SCREEN}; ${sql}`)
    expect(engine.datasets.list()).toHaveLength(6)
    expect(await cautions(leaky)).toMatchObject({
      copies: ['leaks-unchecked'],
      giveaway: ['giveaway-kept'],
    })
  })

  it('opens with jobs that record no choices', async () => {
    const { path } = await upgraded('UPDATE jobs SET choices = NULL')
    const folds = await readStore(path('test.db'), ({ jobs }) => jobs.folds(plain, 0, 0))
    expect(folds.map((fold) => fold.status === 'done' && fold.result.choices)).toEqual([{}, {}, {}])
  })

  it('opens with a draft, which stays hidden', async () => {
    const { query, engine } = await upgraded(
      `UPDATE experiments SET identity = 'draft 1' WHERE id = ${sharded};
       DELETE FROM experiment_jobs WHERE experiment = ${sharded} AND dataset > 1`,
    )
    expect(() => engine.experiments.get(sharded)).toThrow('no experiment')
    expect(query("SELECT id FROM experiments WHERE identity = 'draft 1'")).toEqual([
      { id: sharded },
    ])
  })
})

describe('merging a file of version 6', () => {
  it('meets the migrated twins, and adds nothing twice', async () => {
    const { merge } = await upgraded()
    for (const jobs of [12, 0]) {
      const { merged, failures } = await merge('shard.ballast')
      expect(failures).toEqual([])
      expect(merged!.experiments).toMatchObject([{ id: sharded, isNew: false, added: { jobs } }])
    }
    expect((await merge('work.db')).merged!.experiments).toMatchObject(
      Object.values(EXPERIMENTS).map((id) => ({
        id,
        isNew: false,
        added: { jobs: 0, methods: [] },
      })),
    )
  })

  it.each([
    ["UPDATE experiments SET preset = json_set(preset, '$.seed', 9)", 'the plan'],
    ["UPDATE experiment_datasets SET name = 'other' WHERE position = 0", 'the plan'],
    ["UPDATE experiment_jobs SET job = 'other' WHERE dataset = 0", 'the plan'],
    ['UPDATE snapshot_chunks SET bytes = zeroblob(length(bytes))', 'copy of a data set'],
    ["UPDATE snapshots SET header = json_set(header, '$.rows', 1e12)", 'copy of a data set'],
    ["UPDATE snapshots SET header = json_set(header, '$.notes[0]', 'Fine.')", 'copy of a data set'],
    [`UPDATE experiment_datasets SET options = '{"positive":"no"}'`, 'choice of classes'],
    [`UPDATE experiment_datasets SET options = '{"group":"a"}'`, 'the treatment'],
    ["UPDATE jobs SET notes = '[1]'", "a job's result"],
    ["UPDATE jobs SET notes = '{}'", "a job's result"],
  ])('refuses one after %s', async (sql, cause) => {
    const { merge } = await upgraded()
    const { merged, failures } = await merge('shard.ballast', sql)
    expect(merged).toBeUndefined()
    expect(failures).toEqual([expect.stringContaining(cause)])
  })
})

it.each([
  [
    '@relation r\n@attribute a real\n@attribute b real\n@attribute y {p,n}\n@inputs a\n@outputs y\n@data\n',
    ',',
  ],
  ['a\tb\ty\nc\tc\td\n\tignore\tclass\n', '\t'],
  ['class,b,y\n', ','],
])('pins the class and the inputs that version 6 took from %j', (header, separator) => {
  const text = header + ['1,2,p', '0,4,n', '1,6,n'].join('\n').replaceAll(',', separator)
  // Version 6 read every column, took the last as the class, and noted what the file excluded.
  const { notes, columnNames } = read(text, { class: 'y' })
  const old = read(text, { class: 'y', keep: [1, 2] })
  const { options } = pin(
    { ...old, notes, reading: { ...old.reading, classFrom: 'position' } },
    {},
    false,
  )
  const again = read(text, options)
  expect(again.features.map(({ name }) => name)).toEqual(columnNames.slice(0, 2))
  expect(again.classColumn).toBe(3)
})
