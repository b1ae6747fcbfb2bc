import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { applyMapping, chooseMapping } from '#core/data/label-mapping'
import { readDataset } from '#core/read/read-dataset'
import { boostedTrees } from '#core/methods/learners/boosted-trees'
import { aucOf } from '#core/metrics/auc'
import { datasetPath, hasDatasets } from '../support/datasets'
import { fit, labelled, numeric } from '../support/made-up-data'
import reference from './values/boosting.json'

describe("γ = 0 against scikit-learn's log-loss boosting", () => {
  const columns = reference.columns.map((column) => numeric(column.map((value) => value ?? NaN)))
  const data = labelled(columns, reference.labels)
  const near = (values: number[]) => values.map((value) => expect.closeTo(value, 4))

  it.each(reference.cases)('grows the same trees, class weight $classWeight', (expected) => {
    const settings = { gamma: 0, rounds: 15, minLeafRows: 20, classWeight: expected.classWeight }
    const rounds: number[][] = []
    fit(boostedTrees, data, settings).model.stages!.replay(
      columns,
      data.labels,
      ({ rawScores }) => {
        rounds.push([...rawScores])
      },
    )
    expect(rounds[0][0]).toBeCloseTo(expected.start, 6)
    expect(rounds[1]).toEqual(near(expected.firstRound))
    expect(rounds[15]).toEqual(near(expected.lastRound))
  })

  it('gives the same shares of three classes', () => {
    const { labels, shares } = reference.threeClasses
    const three = { ...labelled(columns, labels), classes: ['a', 'b', 'c'] }
    const { model } = fit(boostedTrees, three, {
      gamma: 0,
      rounds: 8,
      maxDepth: 2,
      minLeafRows: 20,
    })
    expect([...model.predict(columns)]).toEqual(near(shares))
  })
})

describe.skipIf(!hasDatasets)('where focal boosting is known to diverge', () => {
  const load = (name: string) => {
    const dataset = readDataset({ name, bytes: readFileSync(datasetPath(name)) }, {})
    return applyMapping(dataset, chooseMapping(dataset, {}).mapping)
  }

  it.each(['keel/car-good.dat', 'keel/page-blocks0.dat'])('%s at rate 1 does not cycle', (name) => {
    const data = load(name)
    const { model, notes } = fit(boostedTrees, data, { gamma: 0, learningRate: 1, l2: 0 })
    const replayed: number[] = []
    model.stages!.replay(data.features, data.labels, (_raw, loss) => replayed.push(loss))
    expect(notes).toEqual([expect.stringContaining('were shortened')])
    for (let round = 1; round <= 100; round++) {
      expect(replayed[round]).toBeLessThan(replayed[round - 1] * 1.011)
      expect(model.stages!.trainingLoss[round]).toBeCloseTo(replayed[round], 5)
    }
  })

  it.each([
    ['keel/abalone19.dat', 5, 1],
    ['keel/abalone19.dat', 5, 0],
    ['keel/abalone19.dat', 10, 0],
    ['keel/car-good.dat', 2, 0],
  ])('%s at γ = %d, λ = %d: trees split and the loss falls', (name, gamma, l2) => {
    const data = load(name)
    const { model, scores, notes } = fit(boostedTrees, data, { gamma, l2 })
    const { trainingLoss } = model.stages!
    expect(notes).toEqual([])
    expect(trainingLoss[100]).toBeLessThan(0.8 * trainingLoss[0])
    expect(aucOf(Float64Array.from(scores()), data.labels)).toBeGreaterThan(0.95)
  })
})
