import { expect, it } from 'vitest'
import { difficultyFigure } from '#core/report/figures/difficulty'
import { times } from '../../../../../support/made-up-data'
import { testEngine } from '../../test-engine'

it('pages through the rows that the choice of classes keeps', async () => {
  const { engine, write } = await testEngine()
  const rows = times(300, (row) => `${row + 0.5},${(row * 7) % 11},${'abc'[row % 3]}\n`)
  const path = write('abc.csv', `x,z,y\n${rows.join('')}`)
  const [{ id }] = (await engine.opener.open([{ path, positive: 'c', negative: 'a' }])).opened
  const page = (firstRow: number, firstColumn: number) =>
    engine.datasets.run(id, 'datasets.rows', { firstRow, rows: 50, firstColumn, columns: 1 })
  expect(await page(0, 0)).toHaveLength(50)
  expect(await page(198, 0)).toEqual([
    { cells: [297.5], label: 'a' },
    { cells: [299.5], label: 'c' },
  ])
  expect(await page(199, 1)).toEqual([{ cells: [3], label: 'c' }])
  expect(await page(200, 0)).toEqual([])
})

it('works out a profile once for each choice of classes', async () => {
  const kinds: string[] = []
  const { engine, write } = await testEngine(({ kind }) => !kinds.push(kind))
  const rows = times(60, (row) => `${((row * 37) % 61) / 8},${'aaabbc'[row % 6]}\n`)
  const path = write('abc.csv', `x,y\n${rows.join('')}`)
  const [{ id }] = (await engine.opener.open([{ path }])).opened
  const minority = async () => (await engine.datasets.profile(id)).minority
  expect([await minority(), await minority()]).toEqual(['c', 'c'])
  await engine.datasets.update(id, { positive: 'b' })
  expect(await minority()).toBe('b')
  expect(kinds.filter((kind) => kind === 'datasets.profile')).toHaveLength(2)
})

it('plots the imbalance ratio against the share of minority rows that are not safe', async () => {
  const { engine, write } = await testEngine()
  // Six minority rows lie together, and two lie alone among the 40 others.
  const minority = [10.25, 30.25, ...times(6, (row) => 100.5 + row)].map((x) => `${x},p\n`)
  const majority = times(40, (row) => `${row + 0.5},n\n`)
  const path = write('line.csv', ['x,y\n', ...minority, ...majority].join(''))
  const [{ id, name, summary }] = (await engine.opener.open([{ path, keep: ['x'] }])).opened
  const profile = await engine.datasets.profile(id)
  const figure = difficultyFigure([
    { name, summary, profile },
    { name: 'tiny', summary, profile: { ...profile, minorityTypes: null } },
  ])
  expect(figure.panels).toMatchObject([{ highlights: [{ label: 'line', x: 5, y: 0.25 }] }])
  expect(figure.notes).toEqual([expect.stringMatching(/no point.*tiny/)])
})
