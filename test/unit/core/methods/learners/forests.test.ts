import { afterEach, describe, expect, it, vi } from 'vitest'
import type { Finding } from '#core/base/findings/finding'
import { randomFor } from '#core/base/random'
import { classCounts, type LabelledRows } from '#core/data/rows'
import { balancedRandomForest } from '#core/methods/learners/balanced-random-forest'
import { constrainedForest } from '#core/methods/learners/constrained-forest'
import { decisionTree } from '#core/methods/learners/decision-tree'
import { extraTrees } from '#core/methods/learners/extra-trees'
import { randomForest } from '#core/methods/learners/random-forest'
import { smoteBagging } from '#core/methods/learners/smote-bagging'
import { TreeGrower } from '#core/methods/learners/trees/grower'
import { SmoteBags } from '#core/methods/learners/trees/smote-bags'
import { underBagging } from '#core/methods/learners/under-bagging'
import { weightedVoteForest } from '#core/methods/learners/weighted-vote-forest'
import { fit, mixedRows } from '../../../../support/made-up-data'
import { nominal, numeric, rowsOf, treeScores, upTo } from './trees/support'

const labelsOf = (sizes: number[]) => sizes.flatMap((size, label) => upTo(size).map(() => label))

/** Nothing can be split, so a tree is one leaf that shows the class shares of its sample. */
function flat(...sizes: number[]): LabelledRows {
  const labels = labelsOf(sizes)
  return rowsOf([numeric(labels.map(() => 0))], labels, { classCount: sizes.length })
}

const sharesOf = (...args: Parameters<typeof fit>) => [
  ...fit(...args).model.predict([numeric([0])]),
]
const near = (values: number[], digits = 12) => values.map((value) => expect.closeTo(value, digits))

afterEach(() => vi.restoreAllMocks())

describe('decision tree', () => {
  // One split makes both sides pure: Gini falls by 2 · ¼ · ¾ = 0.375, and entropy by 0.8113 bits.
  const data = rowsOf([numeric([0, 1, 2, 3])], [0, 0, 0, 1])

  it.each([
    ['gini', 0.374, 0.375],
    ['entropy', 0.811, 0.812],
  ])('keeps a split only while it gains more %s than a leaf costs', (criterion, less, more) => {
    expect(fit(decisionTree, data, { criterion, pruning: less }).scores()).toEqual([0, 0, 0, 1])
    const pruned = fit(decisionTree, data, { criterion, pruning: more })
    expect(pruned.scores()).toEqual([0.25, 0.25, 0.25, 0.25])
    expect(pruned.notes).toEqual(['The pruned tree had no split, so every row got the same score.'])
  })

  it('keeps a split that gains nothing for the sake of those below it', () => {
    // Three more leaves lower Gini by ½, which is ⅙ each.
    const xor = rowsOf([nominal([0, 0, 1, 1], 2), numeric([0, NaN, 0, NaN])], [0, 1, 1, 0])
    expect(fit(decisionTree, xor, { pruning: 0.16 }).scores()).toEqual([0, 1, 1, 0])
    expect(fit(decisionTree, xor, { pruning: 0.17 }).scores()).toEqual([0.5, 0.5, 0.5, 0.5])
  })

  it('weighs classes', () => {
    expect(sharesOf(decisionTree, flat(9, 1), { classWeight: 3 })).toEqual([0.75, 0.25])
  })
})

describe('extra trees', () => {
  it.each([1, 1e307])('cuts uniformly between values, in units of %d', (unit) => {
    const data = rowsOf([numeric([-10 * unit, 10 * unit])], [0, 1])
    const between = numeric([-10, -8, 0, 5, 10].map((value) => value * unit))
    const scores = fit(extraTrees, data, { trees: 10_000 }).scores([between])
    expect(scores).toEqual(near([0, 0.1, 0.5, 0.75, 1], 1.5))
  })

  it('parts categories in every way alike', () => {
    // The third is alone in one of three ways, and shares a leaf with each other one in one.
    const data = rowsOf([nominal([0, 1, -1], 2)], [0, 0, 1])
    const scores = fit(extraTrees, data, { trees: 10_000, maxDepth: 1 }).scores()
    expect(scores).toEqual(near([1 / 6, 1 / 6, 2 / 3], 1.5))
  })

  it('fits its training rows exactly, missing cells and adjacent numbers included', () => {
    const values = [NaN, 1, 1 + Number.EPSILON, 2, 3, NaN, 7, 7]
    const labels = [1, 0, 1, 0, 1, 1, 0, 1]
    const data = rowsOf([numeric(values), nominal([0, 0, 0, 0, 0, 0, 1, -1], 2)], labels)
    expect(fit(extraTrees, data).scores()).toEqual(labels)
  })
})

describe('a tree on a listed sample', () => {
  const limits = { maxFeatures: 1, maxDepth: Infinity, minLeafRows: 1 }
  const data = rowsOf([numeric([0, 0, 4, 5, 10])], [0, 1, 1, 1, 0], { weights: [1, 3, 1, 0, 1] })

  it('counts repeats and weights, and sees neither other rows nor earlier samples', () => {
    const grower = new TreeGrower(data, randomFor(0))
    grower.grow(limits)
    const tree = grower.growOnSample(Int32Array.of(4, 1, 0, 1), limits)!
    expect(treeScores(tree, numeric([0, 5, 5.1]))).toEqual([6 / 7, 6 / 7, 0])
  })

  it('is not grown on rows without weight', () => {
    expect(
      new TreeGrower(data, randomFor(0)).growOnSample(Int32Array.of(3), limits),
    ).toBeUndefined()
  })
})

describe('under-sampling ensembles', () => {
  function samplesOf(...[learner, data, settings]: Parameters<typeof fit>) {
    const spy = vi.spyOn(TreeGrower.prototype, 'growOnSample')
    fit(learner, data, settings)
    return spy.mock.calls.map(([rows]) => ({
      rows,
      counts: classCounts({ ...data, labels: rows.map((row) => data.labels[row]) }),
    }))
  }

  it.each([
    [1, [6, 6, 0, 6]],
    [0.25, [24, 6, 0, 10]],
  ])('the balanced forest at ratio %d draws %j, with replacement', (ratio, expected) => {
    const samples = samplesOf(balancedRandomForest, flat(50, 6, 0, 10), { ratio })
    expect(samples.map(({ counts }) => counts)).toEqual(upTo(100).map(() => expected))
    expect(new Set(samples.flatMap(({ rows }) => [...rows])).size).toBe(66)
    const distinct = samples.map(({ rows }) => new Set(rows.filter((row) => row >= 50 && row < 56)))
    expect(Math.min(...distinct.map(({ size }) => size))).toBeLessThan(6)
  })

  it('under-bagging cuts to the minority count of each bootstrap sample', () => {
    const samples = samplesOf(underBagging, flat(180, 20), { trees: 2000 })
    const sizes = samples.map(({ counts }) => counts[1])
    expect(samples.map(({ counts }) => counts[0])).toEqual(sizes)
    // Binomial(200, 0.1) has mean 20 and variance 18.
    expect(sizes.reduce((total, size) => total + size, 0) / 2000).toBeCloseTo(20, 0)
    const variance = sizes.reduce((total, size) => total + (size - 20) ** 2, 0) / 2000
    expect(Math.abs(variance - 18)).toBeLessThan(2)
  })

  it('under-bagging draws again, with a note, when a sample has one class', () => {
    const { scores, notes } = fit(underBagging, flat(30, 1), { trees: 50 })
    expect(scores([numeric([0])])).toEqual([0.5])
    expect(notes).toContain('A bootstrap sample that held only one class was drawn again.')
  })
})

describe('SMOTE-bagging', () => {
  it('fills each smaller class with 10% to 100% real rows, and the rest between them', () => {
    const labels = labelsOf([40, 8, 0, 7])
    const data = rowsOf([numeric(upTo(55))], labels, { classCount: 4 })
    const context = { random: randomFor(0), note: ({ code }: Finding) => expect.unreachable(code) }
    const bags = new SmoteBags(data, { k: 5, scale: 'range' }, context)
    for (const index of upTo(12)) {
      const bag = bags.draw(index)
      const [real, synthetic] = [upTo(4).fill(0), upTo(4).fill(0)]
      bag.features[0].values.forEach((value, row) => {
        const label = bag.labels[row]
        expect([labels[Math.floor(value)], labels[Math.ceil(value)]]).toEqual([label, label])
        const tally = Number.isInteger(value) ? real : synthetic
        tally[label] += bag.weights[row]
      })
      const drawn = 4 * ((index % 10) + 1)
      expect(real).toEqual([40, drawn, 0, drawn])
      expect(synthetic).toEqual([0, 40 - drawn, 0, 40 - drawn])
    }
  })

  it.each(['imbalanced-learn', 'paper'])(
    'duplicates a class of one row and lowers k, by %s',
    (rule) => {
      expect(sharesOf(smoteBagging, flat(20, 1, 3), { rule })).toEqual(near([1 / 3, 1 / 3, 1 / 3]))
      expect([...new Set(fit(smoteBagging, flat(20, 1, 3), { rule }).notes)]).toEqual([
        expect.stringContaining('one training row'),
        expect.stringContaining('k = 2 was used'),
      ])
    },
  )
})

describe.each([balancedRandomForest, underBagging, smoteBagging])('$id', (learner) => {
  it('keeps the rows’ own weights', () => {
    const data = flat(60, 20)
    const weights = Float64Array.from(data.labels, (label) => (label ? 3 : 1))
    expect(sharesOf(learner, { ...data, weights })).toEqual(near([0.25, 0.75]))
  })
})

describe('weighted-vote forest', () => {
  const data = mixedRows(200, 1)
  const { features } = mixedRows(50, 2)
  const [negatives, positives] = classCounts(data)

  it.each([
    ['balanced', negatives / positives],
    [3, 3],
    [{ no: 2 }, 0.5],
  ])('with vote weight %j multiplies the forest’s odds by %d', (voteWeight, factor) => {
    const votes = fit(randomForest, data).scores(features)
    expect(fit(weightedVoteForest, data, { voteWeight }).scores(features)).toEqual(
      near(votes.map((share) => (factor * share) / (factor * share + 1 - share))),
    )
  })

  it('evens out the votes of many classes', () => {
    const shares = sharesOf(weightedVoteForest, flat(700, 0, 200, 100), { trees: 500 })
    expect(shares).toEqual(near([1 / 3, 0, 1 / 3, 1 / 3], 2))
  })
})

describe('constrained forest', () => {
  it('keeps no sample that is more imbalanced than the data', () => {
    const shares = upTo(100).map(
      (seed) => sharesOf(constrainedForest, flat(4, 16), { trees: 1 }, seed)[0],
    )
    expect(Math.min(...shares)).toBe(0.2)
    expect(Math.max(...shares)).toBeGreaterThan(0.3)
  })

  it('weighs each tree by its sample’s minority rows per majority row', () => {
    // Of 4 draws, 1, 2 or 3 are minority rows, as 108 : 54 : 12. They weigh ⅓, 1 and 3, so the
    // score is (36 · ¼ + 54 · ½ + 36 · ¾) / 126 = ½. With equal weights it would be 0.36.
    const shares = sharesOf(constrainedForest, flat(3, 1), { trees: 10_000 })
    expect(shares).toEqual(near([0.5, 0.5], 1.7))
  })
})
