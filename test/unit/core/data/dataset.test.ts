import { describe, expect, it } from 'vitest'
import type { Dataset } from '#core/data/dataset'
import { applyMapping } from '#core/data/label-mapping'
import { restoreSnapshot, snapshotChunks, snapshotHeader } from '#core/data/snapshot'
import { describeDataset, detailDataset } from '#core/data/summary'
import { nominal, numeric, times } from '../../../support/made-up-data'

const datasetOf = (classes: string[], labels: number[], features = [numeric(labels)]): Dataset => ({
  features,
  labels: Int32Array.from(labels),
  classes,
  columnNames: [...features.map(({ name }) => name), 'class'],
  classColumn: features.length + 1,
  reading: { format: 'delimited', classFrom: 'file', unlabelledRows: 0, doubts: [] },
  notes: [],
})

describe('the positive class', () => {
  const backwards = datasetOf(['negative', 'positive'], [1, 1, 1, 0])

  it('is the smaller one, whatever it is called', () => {
    const { mapping, summary } = describeDataset(backwards, {})
    expect(summary).toMatchObject({ positive: 'negative', imbalanceRatio: 3 })
    expect(summary.notes).toEqual([
      { code: 'positive-label-larger', label: 'positive', positive: 'negative' },
    ])
    expect([...applyMapping(backwards, mapping).labels]).toEqual([0, 0, 0, 1])
  })

  it('can be chosen, which leaves the imbalance ratio as it is', () => {
    const { summary } = describeDataset(backwards, { positive: 'positive' })
    expect(summary).toMatchObject({ positive: 'positive', imbalanceRatio: 3, notes: [] })
  })

  it('is set against the rest where there are more classes', () => {
    const { summary } = describeDataset(datasetOf(['a', 'b', 'c'], [0, 0, 1, 2, 2]), {
      positive: 'b',
    })
    expect(summary.classes).toEqual([
      { label: 'not b', count: 4 },
      { label: 'b', count: 1 },
    ])
  })

  it('can be several labels against several, leaving the other rows out', () => {
    const partitions = [Int32Array.from([1, 2, 1, 2, 1, 2])]
    const dataset = { ...datasetOf(['a', 'b', 'c', 'd'], [0, 1, 2, 3, 3, 0]), partitions }
    const { summary, mapping } = describeDataset(dataset, { positive: ['c', 'b'], negative: 'd' })
    expect(summary).toMatchObject({ rows: 4, leftOutRows: 2, positive: 'b+c' })
    expect(summary.notes).toContainEqual({ code: 'classes-left-out', labels: ['a'], rows: 2 })
    expect(applyMapping(dataset, mapping)).toEqual({
      features: [numeric([1, 2, 3, 3])],
      labels: Int32Array.from([1, 1, 0, 0]),
      classes: ['d', 'b+c'],
      partitions: [Int32Array.from([2, 1, 2, 1])],
    })
  })

  it('is the rest where only the negative one is named', () => {
    const { mapping } = describeDataset(datasetOf(['a', 'b', 'c'], [0, 1, 2]), { negative: 'a' })
    expect(mapping).toEqual({ positive: ['b', 'c'], negative: ['a'] })
  })

  it('cannot also be negative, or be every class', () => {
    const choose = (options: object) => () => describeDataset(backwards, options)
    expect(choose({ positive: 'positive', negative: 'positive' })).toThrow('both')
    expect(choose({ positive: ['positive', 'negative'] })).toThrow('one side')
  })

  it('must be a label of the data', () => {
    expect(() => describeDataset(backwards, { positive: 'yes' })).toThrow(
      'no row has the class "yes". The classes are "negative", "positive".',
    )
  })
})

it('sums up columns without their missing cells', () => {
  const features = [numeric([1, NaN, 5]), nominal([1, 1, -1], 2)]
  const { columns, preview } = detailDataset(datasetOf(['a', 'b'], [0, 1, 1], features), null)
  expect(columns[0]).toMatchObject({ missing: 1, min: 1, mean: 3, max: 5 })
  expect(columns[1]).toMatchObject({
    missing: 1,
    commonest: [{ label: 'c1', count: 2 }, { count: 0 }],
  })
  expect(preview[1]).toEqual({ cells: [null, 'c1'], label: 'b' })
})

describe('a snapshot', () => {
  const labels = times(300_001, (row) => row % 2)
  const features = [numeric(labels.map((_, row) => row / 7 || NaN)), nominal(labels, 2)]
  const partitions = [2, 5].map((folds) => Int32Array.from(labels, (_, row) => 1 + (row % folds)))
  const ignored = [nominal(labels.toReversed(), 2, 'name') as any]
  const dataset = { ...datasetOf(['a', 'b'], labels, features), partitions, ignored }
  const chunks = [...snapshotChunks(dataset)]

  it('restores a data set that spans several chunks', () => {
    expect(chunks.length).toBeGreaterThan(1)
    expect(restoreSnapshot(snapshotHeader(dataset), chunks)).toEqual(dataset)
  })

  it('refuses to restore one that lacks a chunk', () => {
    expect(() => restoreSnapshot(snapshotHeader(dataset), chunks.slice(0, -1))).toThrow(
      'incomplete',
    )
  })
})
