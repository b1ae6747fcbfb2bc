// Files on which shuffled folds flatter, through the command and with default settings.
import { describe, expect, it } from 'vitest'
import { randomFor } from '#core/base/random'
import { datasetPath, hasDatasets } from '../support/datasets'
import { times } from '../support/made-up-data'
import { csvOf } from '../unit/core/data/described'
import { workspace } from './ballast'

const random = randomFor('honest folds')
const noise = () => random.float().toFixed(5)

const forest = { name: 'Forest', learner: { id: 'random-forest', trees: 30 } }
const aucOf = ({ results }: any) => results[0].metrics.auc.mean

/** 150 people with four rows each, whose class has nothing to do with their traits. */
const people = times(150, () => ({
  a: noise(),
  b: noise(),
  y: random.float() < 0.3 ? 'yes' : 'no',
}))
const of = (trait: 'a' | 'b' | 'y') => (row: number) => people[row % 150][trait]
const day = (row: number) => new Date(Date.UTC(2020, 0, 1 + (row >> 1))).toISOString().slice(0, 10)
const FILES = {
  'copies.csv': csvOf(600, { a: of('a'), b: of('b'), y: of('y') }),
  'visits.csv': csvOf(600, {
    patient_id: (row) => `P${row % 150}`,
    a: of('a'),
    b: of('b'),
    c: noise,
    y: of('y'),
  }),
  'series.csv': csvOf(300, {
    date: day,
    store_id: (row) => row % 30,
    a: noise,
    paid: (row) => of('y')(row) + '!',
    y: of('y'),
  }),
}
const [copies, visits, series] = Object.keys(FILES)
const plain = 'plain.json'

function withFiles() {
  const space = workspace()
  const preset = (name: string, rest: object = {}) =>
    space.write(`${name}.json`, { validation: { folds: 5 }, methods: [forest], ...rest })
  preset('plain')
  for (const [name, text] of Object.entries(FILES)) space.write(name, text)
  return { ...space, preset }
}

describe('copies', () => {
  it('stay in one fold, and the textbook folds carry a caution', () => {
    const { json, preset } = withFiles()
    const honest = json('run', plain, '--data', copies)
    expect(Math.abs(aucOf(honest) - 0.5)).toBeLessThan(0.12)
    expect(honest.datasets[0]).toMatchObject({
      className: 'y',
      validation: expect.stringContaining('copies'),
      cautions: [],
    })

    const textbook = json(
      'run',
      preset('split', { validation: { folds: 5, duplicates: 'split' } }),
      '--data',
      copies,
    )
    expect(aucOf(textbook)).toBeGreaterThan(0.95)
    expect(textbook.datasets[0].cautions).toEqual([expect.stringContaining('600 rows in 150 sets')])

    for (const { experiment } of [honest, textbook]) {
      const [{ metrics, leakedStatus }] = json('audit', 'leakage', `${experiment}`).audits
      expect([metrics.auc.honest, metrics.auc.shuffled, leakedStatus]).toEqual([
        aucOf(honest),
        aucOf(textbook),
        null,
      ])
    }
  })

  it('are counted in given folds, which stay as they are', () => {
    const { write, json, csv } = withFiles()
    const given = write(
      'given.csv',
      csvOf(200, {
        a: of('a'),
        b: of('b'),
        part: (row) => (row < 140 ? 'train' : 'test'),
        y: of('y'),
      }),
    )
    const { datasets, experiment } = json('run', plain, '--data', given, '--fold', 'part')
    expect(datasets[0].cautions[0]).toContain('50 of the 60 test rows have a copy')
    const rows = csv('export', `${experiment}`, 'folds').map(({ row }) => Number(row))
    expect(rows).toEqual(times(60, (at) => 141 + at))
  })
})

describe('groups', () => {
  it('are found, also in a column that is ignored', () => {
    const { json, csv } = withFiles()
    expect(json('inspect', visits)).toMatchObject({
      features: 3,
      roles: { id: [], group: 'patient_id', time: null },
    })
    const found = json('run', plain, '--data', visits)
    expect(Math.abs(aucOf(found) - 0.5)).toBeLessThan(0.12)
    expect(aucOf(json('run', plain, '--data', visits, '--ignore', '1'))).toBe(aucOf(found))
    const foldsOf = Map.groupBy(
      csv('export', `${found.experiment}`, 'folds'),
      ({ row }) => Number(row) % 150,
    )
    expect([...foldsOf.values()].map((own) => new Set(own.map(({ fold }) => fold)).size)).toEqual(
      times(150, () => 1),
    )
  })

  it('are refused where they are too few', () => {
    const { write, refusal } = withFiles()
    const few = write('few.csv', csvOf(60, { site: (row) => row % 4, a: noise, y: of('y') }))
    expect(refusal('run', plain, '--data', few, '--group', 'site')).toMatch(
      /too few groups: "site" makes 4, and 5 folds need 5/,
    )
  })
})

describe('doubts', () => {
  it('stop run and train, which list them all with their options', () => {
    const { json, refusal, path } = withFiles()
    for (const command of [['run'], ['train', '--out', path('model')]]) {
      const message = refusal(command[0], plain, '--data', series, ...command.slice(1))
      for (const flags of [
        '--group store_id',
        '--time date',
        '--time none',
        '--ignore paid',
        '--keep paid',
      ]) {
        expect(message).toContain(flags)
      }
    }
    expect(json('inspect', series).doubts).toHaveLength(3)
  })

  it('become cautions when they are accepted, until they are answered', () => {
    const { json, preset } = withFiles()
    const answers = ['--time', 'date', '--keep', 'store_id']
    const guessed = json(
      'run',
      preset('guess', { acceptDoubts: true }),
      '--data',
      series,
      ...answers,
    )
    expect(guessed.datasets[0].cautions.join(' ')).toMatch(
      /"paid" may give away the class.*leave out "paid"/,
    )
    const answered = json('run', plain, '--data', series, ...answers, '--ignore', 'paid')
    expect(answered.datasets[0].cautions.join(' ')).not.toContain('paid')
    expect(aucOf(answered)).toBe(aucOf(guessed))
  })

  it('about the class are accepted by reading the likelier column as the class', () => {
    const { write, json } = withFiles()
    const file = write('first.csv', csvOf(100, { outcome: of('y'), a: noise, b: noise }))
    const [{ className, cautions }] = json('run', plain, '--data', file, '--accept-doubts').datasets
    expect([className, cautions.length]).toEqual(['outcome', 1])
  })
})

it('tests later blocks of a series, and lists the rows that each may train on', () => {
  const { json, csv, run } = withFiles()
  const options = ['--time', 'date', '--group', 'none', '--ignore', 'paid']
  const id = `${json('run', plain, '--data', series, ...options).experiment}`
  const ranges = (...flags: string[]) =>
    [...Map.groupBy(csv('export', id, 'folds', ...flags), ({ fold }) => fold).values()].map(
      (lines) => [lines[0].row, lines.at(-1)!.row].join('-'),
    )
  expect(ranges()).toEqual(['51-100', '101-150', '151-200', '201-250', '251-300'])
  expect(ranges('--training')).toEqual(['1-50', '1-100', '1-150', '1-200', '1-250'])
  expect(run('export', id, 'folds').stderr).toContain('folds --training')
})

it('cautions that a test set is too small', () => {
  const { write, json, preset } = withFiles()
  const small = write('small.csv', csvOf(100, { a: noise, b: noise, y: (row) => Number(row < 20) }))
  const held = preset('held', { validation: { kind: 'holdout' } })
  expect(json('run', held, '--data', small).datasets[0].cautions).toEqual([
    expect.stringContaining('Only 5 rows of the class "1"'),
  ])
  expect(json('run', plain, '--data', small).datasets[0].cautions).toEqual([])
})

it.skipIf(!hasDatasets)('gives the Maternal Health data the F1 of rows that are new', () => {
  const { json } = withFiles()
  const file = datasetPath('formats/Maternal Health Risk Data Set.csv')
  const { mean } = json('run', plain, '--data', file).results[0].metrics.f1Macro
  // scikit-learn's forest gives about 0.65 with copies kept together, and 0.85 without.
  expect(Math.abs(mean - 0.65)).toBeLessThan(0.05)
})

it('takes repeats of the same folds for no new evidence', () => {
  const { json, csv, preset } = withFiles()
  const methods = ['logistic', 'naive-bayes'].map((id) => ({ learner: { id } }))
  const options = ['--data', series, '--time', 'date', '--keep', 'store_id', '--ignore', 'paid']
  const [once, often] = [1, 6].map((repeats) => {
    const own = preset('repeated', { methods, validation: { folds: 5, repeats } })
    const id = `${json('run', own, ...options).experiment}`
    return csv('export', id, 'table', '--layout', 'pairs', '--metric', 'auc', '--format', 'csv')[0]
  })
  expect(Number(once.p)).toBeGreaterThan(0)
  expect(Number(often.p)).toBeCloseTo(Number(once.p), 9)
})

it('refuses, and stores nothing, where every earlier row is of a tested group', () => {
  const { json, refusal } = withFiles()
  const options = ['--time', 'date', '--group', 'store_id', '--ignore', 'paid']
  expect(refusal('run', plain, '--data', series, ...options)).toContain('use --group none')
  expect(json('list')).toEqual([])
})

it('audits an experiment that parted its groups against a run that does not', () => {
  const { json } = withFiles()
  const [honest, parted] = [[], ['--group', 'none']].map((flags) =>
    json('run', plain, '--data', visits, ...flags),
  )
  const [{ metrics }] = json('audit', 'leakage', `${parted.experiment}`).audits
  expect([metrics.auc.honest, metrics.auc.shuffled]).toEqual([aucOf(honest), aucOf(parted)])
})
