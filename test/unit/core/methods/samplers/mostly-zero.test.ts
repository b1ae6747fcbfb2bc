import { describe, expect, it } from 'vitest'
import { defaultSettings } from '#core/base/declaration'
import { indices } from '#core/base/math'
import { randomFor } from '#core/base/random'
import type { Column } from '#core/data/columns'
import { ListedColumn } from '#core/data/listed-column'
import { columnTaker } from '#core/data/non-zero-cells'
import { SAMPLERS } from '#core/methods/samplers/catalogue'
import { labelled, nominal, numeric, resample, runsOf, series } from './support'

const labels = runsOf([24, 9, 7])
const random = randomFor('mostly zero')
const cell = () => (random.float() < 0.02 ? random.float() - 0.3 : 0)
// Among them are a column with no zero, a constant one, and many with nothing but zeros.
const columns = [
  numeric(labels.map(() => 1e9 + random.float())),
  numeric(labels.map(() => 3)),
  ...series(1000).map(() => numeric(labels.map(cell))),
]
const listed = (features: Column[]) =>
  labelled(columnTaker(features)(indices(labels.length)), labels)

function outcome(...given: Parameters<typeof resample>) {
  const { data, origins, notes } = resample(...given)
  const cells = data.features.map(({ values }) => values.join())
  return { cells, labels: data.labels, origins, notes }
}

describe('rows whose zeros are not written out are resampled as plain rows are', () => {
  // A GAN on so many columns would take seconds.
  it.each(SAMPLERS.map(({ id }) => id).filter((id) => id !== 'gan'))('by %s', (id) => {
    expect(outcome(id, listed(columns))).toEqual(outcome(id, labelled(columns, labels)))
  })

  it.each([
    ['no scaling', [], { scale: 'none' }],
    ['missing cells', [numeric(labels.map((_, row) => (row % 9 ? 0 : NaN)))], {}],
    ['categories', [nominal(labels.map((_, row) => row % 3))], {}],
  ])('with %s', (_, more, settings) => {
    const features = [...columns, ...more]
    for (const id of ['smote', 'enn']) {
      expect(outcome(id, listed(features), settings)).toEqual(
        outcome(id, labelled(features, labels), settings),
      )
    }
  })
})

it.each([
  'random-over',
  'random-under',
  'smote',
  'borderline-smote',
  'adasyn',
  'enn',
  'tomek-links',
])('%s writes out no more than the column that tells the number of rows', (id) => {
  const given = listed(columns)
  const sampler = SAMPLERS.find((one) => one.id === id)!
  const { data } = sampler.resample(given, defaultSettings(sampler), { random, note() {} })
  for (const { features } of [data, given]) {
    expect(features.filter((column) => !ListedColumn.cellsOf(column)).length).toBeLessThan(2)
  }
})
