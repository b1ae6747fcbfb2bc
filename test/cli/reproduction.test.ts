import { strToU8, zipSync } from 'fflate'
import { expect, it } from 'vitest'
import { reproductionPreset } from '#core/report/paper/reproduction'
import { openStore } from '#engine/store/store'
import { workspace } from './ballast'

const table = (step: number, separator = ',') =>
  [
    ['id', 'y', 'x'],
    ...Array.from({ length: 30 }, (_, row) => [row, row % 3 ? 'no' : 'yes', (row * step) % 11]),
  ]
    .map((cells) => cells.join(separator))
    .join('\n')

it('gives a reviewer the same numbers, and says what differs', { timeout: 60_000 }, () => {
  const { write, path, json, run } = workspace()
  const options = { class: 'y', ignore: ['id'] }
  const zip = zipSync({ 'in/b.csv': strToU8(table(5)), 'in/c.csv': strToU8(table(6)) })
  write('mine/one/a.csv', table(2))
  write('mine/two/a.csv', table(3))
  write('mine/all.zip', zip)
  const paths = ['mine/all.zip/in/b.csv', 'mine/two/a.csv', 'mine/one/a.csv']
  write('own.json', {
    datasets: [...paths.map((own) => ({ path: own, ...options })), 'example:synthetic-ir5-mixed'],
    validation: { folds: 2 },
    methods: [{ learner: { id: 'naive-bayes' } }],
  })
  const { results } = json('run', 'own.json')
  const numbers = results.map(({ dataset, metrics }: Record<string, unknown>) => ({
    dataset,
    metrics,
  }))
  const store = openStore(path('default.db'))
  const experiment = store.experiments.get(1)
  const hashes = experiment.datasets.map(({ snapshot }) => store.snapshots.dataHash(snapshot))
  store.close()
  const preset = reproductionPreset(experiment, hashes)
  expect(preset.datasets.map((dataset) => dataset.path)).toEqual([
    'data/all.zip/in/b.csv',
    'data/a.csv',
    'data/2/a.csv',
    'example:synthetic-ir5-mixed',
  ])

  write('paper/preset.json', preset)
  write('paper/data/all.zip', zip)
  write('paper/data/a.csv', table(3))
  write('paper/data/2/a.csv', table(2))
  const beside = run('run', 'paper/preset.json', '--json')
  expect(beside.stderr).not.toContain('warning')
  expect(JSON.parse(beside.stdout)).toMatchObject({ experiment: 1, results })

  // Re-saved, renamed, and in another order.
  write('alone/preset.json', preset)
  write('theirs/1/a.csv', table(2, ';'))
  write('theirs/2/a.csv', table(3))
  write('theirs/renamed.csv', table(5))
  const elsewhere = run('run', 'alone/preset.json', '--data', 'theirs', '--db', 'new.db', '--json')
  expect(elsewhere.stderr).not.toContain('warning')
  expect(JSON.parse(elsewhere.stdout).results).toMatchObject(numbers)

  write('paper/preset.json', { ...preset, ballastVersion: '0.0.1' })
  write('paper/data/2/a.csv', table(4))
  for (const flags of [[], ['--data', 'paper/data']]) {
    const { stderr } = run('run', 'paper/preset.json', ...flags)
    expect(stderr.match(/The data set "[^"]+"/g)).toEqual(['The data set "a (2)"'])
    expect(stderr).toContain('made with Ballast 0.0.1')
  }
})
