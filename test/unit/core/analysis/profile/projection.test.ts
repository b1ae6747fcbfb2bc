import { expect, it } from 'vitest'
import { defaultSettings } from '#core/base/declaration'
import { sum } from '#core/base/math'
import { randomFor } from '#core/base/random'
import type { LabelledRows } from '#core/data/rows'
import { projectionOf } from '#core/analysis/profile/projection'
import type { ProjectedRows } from '#core/analysis/profile/types'
import { SAMPLERS } from '#core/methods/samplers/catalogue'
import { labelled, mixedRows, nominal, numeric, times } from '../../../../support/made-up-data'
import { worded } from '../../read/reading'

const OWN_NOTE = { code: 'stored', text: 'Its own note.' } as const

const using = (id: string) => (data: LabelledRows) => {
  const sampler = SAMPLERS.find((candidate) => candidate.id === id)!
  const context = { random: randomFor(id), note: () => undefined }
  return { ...sampler.resample(data, defaultSettings(sampler), context), notes: [OWN_NOTE] }
}
const places = ({ x, y }: ProjectedRows) => times(x.length, (row) => `${x[row]} ${y[row]}`)

const data = mixedRows(200, 1)
const minority = sum(data.labels)
const majority = 200 - minority
const plain = projectionOf(data, null)

it('shows synthetic rows as added, and moves no other', () => {
  const projection = projectionOf(data, using('smote'))
  expect(projection).toMatchObject({
    kept: plain.kept,
    before: [majority, minority],
    after: [majority, majority],
    notes: [OWN_NOTE],
  })
  expect([...projection.added.labels]).toEqual(times(majority - minority, () => 1))
  expect(projection.added.x.every(Number.isFinite)).toBe(true)
})

it('shows copies as added, on their originals', () => {
  const { added, notes } = projectionOf(data, using('random-over'))
  expect(added.labels).toHaveLength(majority - minority)
  expect(places(plain.kept)).toEqual(expect.arrayContaining(places(added)))
  expect(worded(notes)[1]).toMatch(/are copies/)
})

it('shows removed rows where they were', () => {
  const { kept, removed, after } = projectionOf(data, using('random-under'))
  expect(after).toEqual([minority, minority])
  expect([...removed.labels]).toEqual(times(majority - minority, () => 0))
  expect([...places(kept), ...places(removed)].sort()).toEqual(places(plain.kept).sort())
})

it('puts one column on the first axis, whatever its unit', () => {
  const { kept, explained } = projectionOf(labelled([numeric([-1e308, 1e308])], [0, 1]), null)
  expect([[...kept.x], [...kept.y], explained]).toEqual([
    [-1, 1],
    [0, 0],
    [1, 0],
  ])
})

it('finds two directions where all are equally good', () => {
  const columns = [1, 2, 4].map((bit) =>
    nominal(
      times(8, (row) => Number((row & bit) > 0)),
      2,
    ),
  )
  const { explained } = projectionOf(
    labelled(
      columns,
      times(8, (row) => row % 2),
    ),
    null,
  )
  expect(explained).toEqual([expect.closeTo(1 / 3, 9), expect.closeTo(1 / 3, 9)])
})

it('says so when no column varies', () => {
  const constant = labelled([numeric([4, 4]), numeric([NaN, NaN]), nominal([1, -1], 2)], [0, 1])
  const { kept, notes } = projectionOf(constant, null)
  expect(places(kept)).toEqual(['0 0', '0 0'])
  expect(worded(notes)).toEqual([expect.stringMatching(/No column varies/)])
})

it('draws a sample of large data that keeps a tiny minority, and counts in full', () => {
  const labels = times(50_000, (row) => Number(row % 2500 === 0))
  const large = labelled(
    [numeric(times(50_000, Number)), nominal(times(50_000, Number), 50_000)],
    labels,
  )
  const projection = projectionOf(large, null)
  expect(projection.before).toEqual([49_980, 20])
  expect(sum(projection.kept.labels)).toBe(20)
  expect(projection.kept.labels.length).toBeLessThan(3100)
  expect(worded(projection.notes).join(' ')).toMatch(/sample of \d+ of the 50000.*are drawn/)
})

it('bounds what a sampler is asked to make of thousands of classes', () => {
  const labels = times(20_000, (row) => Math.max(0, row - 17_000))
  const many = {
    ...labelled([numeric(times(20_000, Number))], labels),
    classes: times(3000, String),
  }
  const { after, added } = projectionOf(many, using('random-over'))
  expect(sum(after)).toBeLessThan(1_000_000)
  expect(added.labels.length).toBeLessThan(3700)
})
