import { describe, expect, it } from 'vitest'
import { defaultSettings } from '#core/base/declaration'
import type { Finding } from '#core/base/findings/finding'
import { randomFor } from '#core/base/random'
import { TERMINAL } from '#core/base/voice'
import type { LabelledRows } from '#core/data/rows'
import { randomForest, type ForestSettings } from '#core/methods/learners/random-forest'
import { treeLimits } from '#core/methods/learners/trees/settings'
import { wordFinding } from '#core/report/wording/findings'
import { nominal, numeric, rowsOf, secondScores, upTo } from './trees/support'

const defaults = defaultSettings(randomForest)

function fit(data: LabelledRows, settings: Partial<ForestSettings> = {}, seed = 0) {
  const notes: string[] = []
  const context = {
    random: randomFor(seed),
    note: (finding: Finding) => void notes.push(wordFinding(finding, TERMINAL)),
  }
  return { ...randomForest.fit(data, { ...defaults, ...settings }, context), notes }
}

/** Positive where x is above 0.5 and the category is even. The third column is noise with holes. */
function mixedRows(purpose: string): LabelledRows {
  const random = randomFor(purpose)
  const x = upTo(400).map(() => random.float())
  const codes = x.map(() => random.below(6))
  const noise = x.map(() => (random.below(5) ? random.float() : NaN))
  const labels = x.map((value, row) => Number(value > 0.5 && codes[row] % 2 === 0))
  return rowsOf([numeric(x), nominal(codes, 6), numeric(noise)], labels)
}

describe('random forest', () => {
  const train = mixedRows('train')
  const test = mixedRows('test')

  it("has scikit-learn's defaults", () => {
    expect(defaults).toEqual({
      trees: 100,
      criterion: 'gini',
      maxFeatures: 'sqrt',
      maxDepth: 'none',
      minLeafRows: 1,
      classWeight: 'none',
    })
  })

  it('learns a rule that joins a number and a category', () => {
    const scores = secondScores(fit(train).predict(test.features))
    const right = scores.filter((score, row) => Number(score > 0.5) === test.labels[row])
    expect(right.length).toBeGreaterThan(390)
  })

  it('gives the same scores for the same seed, and others for another', () => {
    const scores = (seed: number) => fit(train, {}, seed).predict(test.features)
    expect(scores(1)).toEqual(scores(1))
    expect(scores(1)).not.toEqual(scores(2))
  })

  it('leaves its input unchanged', () => {
    const data = { ...train, weights: Float64Array.from(train.labels, (_, row) => row + 1) }
    const before = structuredClone(data)
    fit(data, { classWeight: 'balanced' }).predict(data.features)
    expect(data).toEqual(before)
  })

  it('averages as many trees as asked for', () => {
    const scores = secondScores(fit(train, { trees: 4 }).predict(test.features))
    expect([...new Set(scores)].sort()).toEqual([0, 0.25, 0.5, 0.75, 1])
  })

  it.each([{ maxDepth: 1 }, { minLeafRows: 100 }])('has two leaves a tree with %j', (limit) => {
    const model = fit(train, { trees: 1, maxFeatures: 'all', ...limit })
    expect(new Set(secondScores(model.predict(test.features))).size).toBe(2)
  })

  it.each([
    ['none', 1, 0.1],
    ['balanced', 1, 0.5],
    [3, 1, 0.25],
    [3, 9, 0.75],
  ] as const)('with class weight %s and positive rows of weight %d scores %d', (...shape) => {
    const [classWeight, rowWeight, share] = shape
    const labels = upTo(2000).map((row) => Number(row < 200))
    const weights = labels.map((label) => (label ? rowWeight : 1))
    const data = rowsOf([numeric(labels.map(() => 0))], labels, { weights })
    expect(fit(data, { classWeight }).predict([numeric([0])])[1]).toBeCloseTo(share, 2)
  })

  it('scores 0 for a class with no training rows', () => {
    const data = { ...train, classes: ['a', 'b', 'c'], labels: train.labels.map((l) => 2 * l) }
    const scores = fit(data, { classWeight: 'balanced' }).predict(test.features)
    for (const row of upTo(400)) {
      expect(scores[3 * row + 1]).toBe(0)
      expect(scores[3 * row] + scores[3 * row + 2]).toBeCloseTo(1, 12)
    }
  })

  it('fits two rows and predicts none', () => {
    const model = fit(rowsOf([numeric([0, 1])], [0, 1]))
    expect(secondScores(model.predict([numeric([0, 1])])).map(Math.round)).toEqual([0, 1])
    expect(model.predict([numeric([])])).toHaveLength(0)
  })

  it('says so when there are fewer features than asked for', () => {
    expect(fit(train, { maxFeatures: 3 }).notes).toEqual([])
    expect(fit(train, { maxFeatures: 4 }).notes).toEqual([
      'Each split tried 3 features, not 4, because the data have no more.',
    ])
  })

  it.each([
    ['sqrt', [1, 1, 2, 3, 10]],
    ['log2', [1, 1, 3, 3, 6]],
    ['all', [1, 3, 8, 9, 100]],
    [2, [1, 2, 2, 2, 2]],
  ] as const)('turns maxFeatures %s into a count', (maxFeatures, counts) => {
    const context = { random: randomFor(0), note: () => undefined }
    const limits = [1, 3, 8, 9, 100].map((featureCount) =>
      treeLimits({ ...defaults, maxFeatures }, featureCount, context),
    )
    expect(limits.map((limit) => limit.maxFeatures)).toEqual(counts)
  })
})
