import { describe, expect, it } from 'vitest'
import { randomFor } from '#core/base/random'
import { MISSING_CODE } from '#core/data/columns'
import { TreeGrower } from '#core/methods/learners/trees/grower'
import { LEAF, meanShares } from '#core/methods/learners/trees/tree'
import { growTree, nominal, numeric, rowsOf, treeScores, upTo } from './support'

const stump = { maxFeatures: 1, maxDepth: 1, minLeafRows: 1 }

describe('numeric splits', () => {
  it("fall midway between the node's own neighbouring values", () => {
    const weights = [1, 1, 0, 1]
    const tree = growTree(rowsOf([numeric([1, 2, 3, 10])], [0, 0, 1, 1], { weights }))
    expect(tree.threshold[0]).toBe(6)
    expect(treeScores(tree, numeric([6, 6.001]))).toEqual([0, 1])
  })

  it.each([
    [1, 1 + Number.EPSILON],
    [1 + Number.EPSILON, 1 + 2 * Number.EPSILON],
    [0, Number.MIN_VALUE],
    [-Number.MIN_VALUE, 0],
    [3 * Number.MIN_VALUE, 4 * Number.MIN_VALUE],
    [1.6e308, Number.MAX_VALUE],
    [-Number.MAX_VALUE, -1.6e308],
    [-Number.MAX_VALUE, Number.MAX_VALUE],
  ])('part %d from %d', (low, high) => {
    // Short and long columns are sorted in different ways.
    for (const labels of [[1, 0], upTo(200).map((row) => row % 2)]) {
      const column = numeric(labels.map((label) => (label ? high : low)))
      const tree = growTree(rowsOf([column], labels))
      expect(treeScores(tree, column)).toEqual(labels)
      expect(Number.isFinite(tree.threshold[0])).toBe(true)
    }
  })

  it('do not part 0 from −0', () => {
    const labels = upTo(200).map((row) => row % 2)
    const tree = growTree(rowsOf([numeric(labels.map((label) => (label ? 0 : -0)))], labels))
    expect([...tree.feature]).toEqual([LEAF])
  })

  it('are made even when they gain nothing, so that XOR is learnt', () => {
    const features = [numeric([0, 0, 1, 1]), numeric([0, 1, 0, 1])]
    expect(treeScores(growTree(rowsOf(features, [0, 1, 1, 0])), ...features)).toEqual([0, 1, 1, 0])
  })

  it('can be nested thousands deep', () => {
    const column = numeric(upTo(12_000))
    const labels = upTo(12_000).map((row) => row % 2)
    const tree = growTree(rowsOf([column], labels))
    expect(tree.feature).toHaveLength(2 * 12_000 - 1)
    expect(treeScores(tree, column)).toEqual(labels)
  })
})

describe('missing numbers', () => {
  const column = numeric([1, 2, 3, 4, 5, NaN, NaN])

  it.each([0, 1])('join the side of their class, %i', (label) => {
    const labels = [0, 0, 1, 1, 1, label, label]
    expect(treeScores(growTree(rowsOf([column], labels), stump), column)).toEqual(labels)
  })

  it('can be parted from every number, seen or not', () => {
    const tree = growTree(rowsOf([numeric([7, 7, NaN])], [0, 0, 1]))
    expect(treeScores(tree, numeric([-1e308, 7, 1e308, NaN]))).toEqual([0, 0, 0, 1])
  })

  it.each([
    [[0, 0, 0, 1], 0],
    [[0, 1, 1, 1], 1],
  ])('go to the larger child where none was seen: %j', (labels, score) => {
    const tree = growTree(rowsOf([numeric([1, 2, 3, 4])], labels))
    expect(treeScores(tree, numeric([NaN]))).toEqual([score])
  })
})

describe('category splits', () => {
  it('part any subset in one step', () => {
    const column = nominal([0, 1, 2, 3, 4], 5)
    const labels = [1, 0, 1, 0, 1]
    expect(treeScores(growTree(rowsOf([column], labels), stump), column)).toEqual(labels)
  })

  it.each([0, 1])('send unseen categories with the missing cells, here of class %i', (label) => {
    const tree = growTree(rowsOf([nominal([0, 0, 0, 2, MISSING_CODE], 4)], [0, 0, 0, 1, label]))
    const scores = treeScores(tree, nominal([0, 2, MISSING_CODE, 1, 3], 4))
    expect(scores).toEqual([0, 1, label, label, label])
  })

  it.each([0, 1])('or else to the larger child, here of class %i', (label) => {
    const tree = growTree(rowsOf([nominal([0, 0, 1], 3)], [label, label, 1 - label]))
    expect(treeScores(tree, nominal([2, MISSING_CODE], 3))).toEqual([label, label])
  })

  it('are made even when they gain nothing', () => {
    const features = [nominal([0, 0, 1, 1], 2), nominal([0, 1, 0, 1], 2)]
    expect(treeScores(growTree(rowsOf(features, [0, 1, 1, 0])), ...features)).toEqual([0, 1, 1, 0])
  })

  it.each([0, 1, 2])('single out class %i of three when that is best', (heavy) => {
    const labels = [0, 1, 2, 0, 1, 2]
    const weights = labels.map((label) => (label === heavy ? 5 : 1))
    const column = nominal(upTo(6), 6)
    const tree = growTree(rowsOf([column], labels, { classCount: 3, weights }), stump)
    const scores = meanShares([tree], [column], 3)
    expect(labels.map((label, row) => scores[3 * row + label])).toEqual(
      labels.map((label) => (label === heavy ? 1 : 0.5)),
    )
  })

  it('keep to the least rows per leaf', () => {
    const column = nominal([0, 1, 1, 2, 2, 2], 3)
    const tree = growTree(rowsOf([column], [1, 1, 0, 0, 0, 0]), { minLeafRows: 2 })
    expect(treeScores(tree, nominal([0, 1, 2], 3))).toEqual([2 / 3, 2 / 3, 0])
  })

  it('handle thousands of categories, and more categories than rows', () => {
    const random = randomFor('categories')
    const labelOf = upTo(50_000).map(() => random.below(2))
    const codes = upTo(9000).map(() => random.below(50_000))
    const column = nominal(codes, 50_000)
    const labels = codes.map((code) => labelOf[code])
    expect(treeScores(growTree(rowsOf([column], labels), stump), column)).toEqual(labels)
  })
})

describe('columns that cannot be split', () => {
  const useless = [
    numeric([5, 5, 5, 5]),
    numeric([NaN, NaN, NaN, NaN]),
    nominal([1, 1, 1, 1], 2),
    nominal(Array(4).fill(MISSING_CODE), 0),
  ]

  it('leave one leaf with the class shares', () => {
    const tree = growTree(rowsOf(useless, [0, 0, 0, 1]))
    expect([...tree.feature]).toEqual([LEAF])
    expect([...tree.shares]).toEqual([0.75, 0.25])
  })

  it('do not end the search for a feature', () => {
    const data = rowsOf([...useless, numeric([1, 2, 3, 4])], [0, 0, 1, 1])
    for (const seed of upTo(20)) expect(growTree(data, stump, seed).feature[0]).toBe(4)
  })
})

describe('row weights', () => {
  const column = numeric([1, 1, 1, 2])

  it.each([1, 1e-310, 1e300])('set the shares among duplicate rows, at scale %d', (scale) => {
    const weights = [1, 2, 5, 1].map((weight) => weight * scale)
    const [mixed, pure] = treeScores(
      growTree(rowsOf([column], [0, 0, 1, 0], { weights })),
      numeric([1, 2]),
    )
    expect(mixed).toBeCloseTo(5 / 8, 10)
    expect(pure).toBe(0)
  })

  it('keep a row that is far lighter than the rest', () => {
    const tree = growTree(rowsOf([column], [0, 0, 0, 1], { weights: [0.1, 0.2, 0.3, 1e-200] }))
    expect(treeScores(tree, column)).toEqual([0, 0, 0, 1])
  })

  it('can be changed between trees', () => {
    const grower = new TreeGrower(rowsOf([column], [0, 0, 1, 0]), randomFor(0))
    expect(treeScores(grower.grow(stump), numeric([1]))).toEqual([1 / 3])
    grower.reweigh(Float64Array.of(1, 2, 3, 1))
    expect(treeScores(grower.grow(stump), numeric([1]))).toEqual([0.5])
  })

  it.each([0, -1, NaN, Infinity])('are refused when the only one that is not 0 is %d', (weight) => {
    const data = rowsOf([column], [0, 0, 1, 0], { weights: [0, 0, weight, 0] })
    expect(() => growTree(data)).toThrow('row weights')
  })
})

describe('random draws', () => {
  it('pick each feature equally often', () => {
    const data = rowsOf(Array(4).fill(numeric([1, 2])), [0, 1])
    const grower = new TreeGrower(data, randomFor('features'))
    const roots = upTo(4000).map(() => grower.grow(stump).feature[0])
    for (const feature of upTo(4)) {
      // Four standard deviations of a binomial (4000, 1/4).
      expect(Math.abs(roots.filter((root) => root === feature).length - 1000)).toBeLessThan(110)
    }
  })

  it('make a bootstrap of n draws that leaves out about 1/e of the rows', () => {
    // With a class for each row, the root's shares are the draws.
    const data = rowsOf([numeric(Array(1000).fill(0))], upTo(1000), { classCount: 1000 })
    const grower = new TreeGrower(data, randomFor('bootstrap'))
    const samples = upTo(40).map(() => [...grower.growOnBootstrap(stump).shares])
    const draws = samples.flat().map((share) => share * 1000)
    expect(draws.every((count) => Math.abs(count - Math.round(count)) < 1e-9)).toBe(true)
    expect(draws.filter((count) => count === 0).length / draws.length).toBeCloseTo(1 / Math.E, 2)
    expect(upTo(1000).every((row) => samples.some((shares) => shares[row] > 0))).toBe(true)
  })

  it('never settle for a bootstrap without weight', () => {
    const data = rowsOf([numeric([1, 2, 3])], [0, 0, 1], { weights: [0, 0, 1] })
    const grower = new TreeGrower(data, randomFor('empty'))
    const shares = upTo(30).map(() => [...grower.growOnBootstrap(stump).shares])
    expect(shares).toEqual(Array(30).fill([0, 1]))
  })
})
