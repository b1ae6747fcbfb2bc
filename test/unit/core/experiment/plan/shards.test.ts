import fc from 'fast-check'
import { expect, it } from 'vitest'
import { shardsHolding, shareOf, type PlacedJob } from '#core/experiment/plan/shards'
import { times } from '../../../../support/made-up-data'

const grid = (folds: number[], methods: number): PlacedJob[] =>
  folds.flatMap((count, dataset) =>
    times(methods * count, (at) => {
      const [method, fold] = [Math.floor(at / count), (at % count) + 1]
      return { key: `${dataset} ${method} ${fold}`, dataset, method, repeat: 1, fold }
    }),
  )
const shares = (jobs: PlacedJob[], count: number) =>
  times(count, (at) => shareOf(jobs, { index: at + 1, count }))
const spread = (lists: unknown[][]) =>
  Math.max(...lists.map(({ length }) => length)) - Math.min(...lists.map(({ length }) => length))
const keys = (jobs: PlacedJob[]) => jobs.map(({ key }) => key)

it('gives each job to one shard, and each shard an even part of the whole and of each data set', () => {
  const upTo = (max: number) => fc.integer({ min: 1, max })
  const folds = fc.array(upTo(12), { minLength: 1, maxLength: 4 })
  const property = fc.property(folds, upTo(5), upTo(30), (folds, methods, count) => {
    const jobs = grid(folds, methods)
    const all = shares(jobs, count)
    expect(keys(all.flat()).sort()).toEqual(keys(jobs).sort())
    expect(spread(all)).toBeLessThan(2)
    for (const at of folds.keys()) {
      expect(spread(all.map((own) => own.filter(({ dataset }) => dataset === at)))).toBeLessThan(2)
    }
  })
  fc.assert(property, { seed: 1 })
})

it("keeps a fold's methods together where the folds go round", () => {
  const folds = shares(grid([4], 3), 2).map((own) => own.map(({ fold }) => fold))
  expect(folds).toEqual([
    [1, 3, 1, 3, 1, 3],
    [2, 4, 2, 4, 2, 4],
  ])
})

it('does not give a shard the same method on every data set', () => {
  for (const own of shares(grid([2, 2], 2), 4)) {
    expect(own.map(({ method }) => method).sort()).toEqual([0, 1])
  }
})

it('computes identical methods in one shard', () => {
  const twins = grid([3], 2).map((job) => ({ ...job, key: `fold ${job.fold}` }))
  expect(shares(twins, 4).map((own) => new Set(keys(own)).size)).toEqual([1, 1, 1, 0])
})

it('names the shards that hold some jobs', () => {
  const jobs = grid([5, 5], 3)
  const all = shares(jobs, 12)
  expect(shardsHolding(jobs, 12, keys([...all[10], all[1][0]]))).toEqual([2, 11])
})
