// Splits often tie, so two right trees can differ. The twin therefore walks the kernel's tree and
// checks each node: no split that it finds by trying them all is better, and no leaf stops early.
import { describe, expect, it } from 'vitest'
import { indices } from '#core/base/math'
import { randomFor, shuffle, type Random } from '#core/base/random'
import { isMissing, type Column } from '#core/data/columns'
import type { LabelledRows } from '#core/data/rows'
import { TreeGrower, type TreeLimits } from '#core/methods/learners/trees/grower'
import { LEAF, meanShares, type Tree } from '#core/methods/learners/trees/tree'
import { growTree, nominal, numeric, rowsOf, treeScores, upTo } from './support'

type Limits = Omit<TreeLimits, 'maxFeatures'>
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0)

function classTotals(data: LabelledRows, rows: number[]): number[] {
  const totals = data.classes.map(() => 0)
  for (const row of rows) totals[data.labels[row]] += data.weights?.[row] ?? 1
  return totals
}

function weightedGini(totals: number[]): number {
  const weight = sum(totals)
  return weight * (1 - sum(totals.map((total) => (total / weight) ** 2)))
}

function weightedEntropy(totals: number[]): number {
  // What is left of a class after subtraction may be rounding error.
  const present = totals.filter((total) => total > 1e-11)
  return sum(present.map((total) => total * Math.log(sum(present) / total)))
}

const IMPURITIES = { gini: weightedGini, entropy: weightedEntropy }
type Criterion = keyof typeof IMPURITIES

/** The groups of rows that share a value, ascending, and the rows that have none. */
function groupsOf(column: Column, rows: number[]) {
  const byValue = new Map<number, number[]>()
  for (const row of rows.filter((row) => !isMissing(column, row))) {
    byValue.set(column.values[row], [...(byValue.get(column.values[row]) ?? []), row])
  }
  const present = [...byValue].sort(([a], [b]) => a - b).map(([, group]) => group)
  const missing = rows.filter((row) => isMissing(column, row))
  return { present, missing: missing.length > 0 ? [missing] : [] }
}

/** Orders of groups, such that every split of the column is a cut in one of them. */
function ordersOf(column: Column, rows: number[]): number[][][] {
  const { present, missing } = groupsOf(column, rows)
  const groups = [...present, ...missing]
  if (column.kind === 'numeric') return [groups, [...missing, ...present]]
  return upTo(2 ** groups.length).map((subset) => [
    groups.filter((_, index) => subset & (1 << index)).flat(),
    groups.filter((_, index) => !(subset & (1 << index))).flat(),
  ])
}

/** The least impurity that any allowed split leaves: Infinity if there is none. */
function leastImpurity(
  data: LabelledRows,
  rows: number[],
  minLeafRows: number,
  impurity: typeof weightedGini,
): number {
  const totals = classTotals(data, rows)
  let least = Infinity
  for (const order of data.features.flatMap((column) => ordersOf(column, rows))) {
    const left = totals.map(() => 0)
    let leftRows = 0
    for (const group of order) {
      classTotals(data, group).forEach((weight, label) => (left[label] += weight))
      leftRows += group.length
      if (Math.min(leftRows, rows.length - leftRows) < minLeafRows) continue
      const right = totals.map((total, label) => total - left[label])
      least = Math.min(least, impurity(left) + impurity(right))
    }
  }
  return least
}

function goesLeft(tree: Tree, node: number, column: Column, row: number): boolean {
  const missingLeft = tree.missingLeft[node] === 1
  if (isMissing(column, row)) return missingLeft
  if (column.kind === 'numeric') return column.values[row] <= tree.threshold[node]
  const listed = tree.categories.slice(tree.categoryStart[node], tree.categoryStart[node + 1])
  return listed.includes(column.values[row]) !== missingLeft
}

function checkTree(
  data: LabelledRows,
  limits: Limits,
  criterion: Criterion,
  tree = growTree(data, limits, 0, { criterion }),
): void {
  const impurity = IMPURITIES[criterion]
  const classCount = data.classes.length
  const scores = meanShares([tree], data.features, classCount)

  function checkNode(node: number, rows: number[], depth: number): void {
    const totals = classTotals(data, rows)
    const mayGrow = depth < limits.maxDepth && totals.filter((total) => total > 0).length > 1
    const least = mayGrow ? leastImpurity(data, rows, limits.minLeafRows, impurity) : Infinity
    expect(tree.feature[node] === LEAF).toBe(least === Infinity)
    if (least === Infinity) {
      const errors = rows.flatMap((row) =>
        totals.map((total, label) => scores[row * classCount + label] - total / sum(totals)),
      )
      expect(sum(errors.map(Math.abs))).toBeLessThan(1e-8)
      return
    }
    const column = data.features[tree.feature[node]]
    const sides = [true, false].map((isLeft) =>
      rows.filter((row) => goesLeft(tree, node, column, row) === isLeft),
    )
    expect(Math.min(sides[0].length, sides[1].length)).toBeGreaterThanOrEqual(limits.minLeafRows)
    expect(sum(sides.map((side) => impurity(classTotals(data, side))))).toBeCloseTo(least, 7)
    sides.forEach((side, index) => checkNode(tree.child[node] + index, side, depth + 1))
  }

  const weighty = upTo(data.labels.length).filter((row) => data.weights?.[row] !== 0)
  checkNode(0, weighty, 0)
}

/** Labels that follow the first column loosely, and columns with many, few or lopsided values. */
function generate(random: Random, rowCount: number, classCount: number, missingShare: number) {
  const draw = (value: (row: number) => number) => upTo(rowCount).map(value)
  const signal = draw(() => random.float())
  const noise = random.float()
  const labels = draw((row) =>
    random.float() < noise ? random.below(classCount) : Math.floor(signal[row] ** 3 * classCount),
  )
  const columns = [
    signal,
    draw(() => random.below(7) - 3),
    draw((row) => (random.float() < 0.7 ? 0 : random.float() - signal[row])),
  ].map((values) => numeric(values.map((value) => (random.float() < missingShare ? NaN : value))))
  const weights = random.below(2) ? draw((row) => (row % 9 === 8 ? 0 : random.float())) : undefined
  return rowsOf(columns, labels, { classCount, weights })
}

describe.each(['gini', 'entropy'] as const)('%s against a search of every split', (criterion) => {
  it.each([2, 3, 5])('agrees on numeric columns with %i classes', (classCount) => {
    const random = randomFor('numeric', classCount)
    for (const rowCount of [2, 3, 5, 31, 32, 33, 64, 65, 130, 400]) {
      for (const missingShare of [0, 0.2]) {
        for (const minLeafRows of [1, 4]) {
          const data = generate(random, rowCount, classCount, missingShare)
          checkTree(data, { maxDepth: Infinity, minLeafRows }, criterion)
        }
      }
    }
  })

  it.each([
    [2, 0, 1],
    [2, 0.1, 300],
    [3, 0.1, 1],
  ])('agrees where buckets hold buckets: %i classes, %d missing, leaves of %i', (...shape) => {
    const [classCount, missingShare, minLeafRows] = shape
    const data = generate(randomFor('large', ...shape), 12_000, classCount, missingShare)
    checkTree(data, { maxDepth: 3, minLeafRows }, criterion)
  })

  it('agrees where a few far rows crowd the rest into one bucket', () => {
    const random = randomFor('crowded')
    const weights = upTo(20_000).map((row) => Number(row < 150 || row === 19_999))
    const labels = weights.map(() => random.below(2))
    const data = rowsOf([numeric(upTo(20_000))], labels, { weights })
    checkTree(data, { maxDepth: Infinity, minLeafRows: 1 }, criterion)
  })

  it('finds the best of all subsets of categories for two classes', () => {
    const random = randomFor('nominal')
    for (const rowCount of [4, 20, 60, 300]) {
      const data = generate(random, rowCount, 2, 0.1)
      const codes = upTo(rowCount).map(() => random.below(7) - 1)
      const features = [nominal(codes, 6), data.features[1]]
      checkTree({ ...data, features }, { maxDepth: Infinity, minLeafRows: 1 }, criterion)
    }
  })
})

describe('two classes of rows that count only by their draws', () => {
  function checkSample(data: LabelledRows, random: Random, maxDepth = Infinity): void {
    const limits = { maxFeatures: data.features.length, maxDepth, minLeafRows: 1 }
    const sample = data.labels.map(() => random.below(data.labels.length))
    const weights = new Float64Array(sample.length)
    for (const row of sample) weights[row]++
    using grower = new TreeGrower({ ...data, weights: undefined }, random)
    checkTree({ ...data, weights }, limits, 'gini', grower.growOnSample(sample, limits))
    // The next case then starts in a used memory.
  }

  it.each([0, 0.2])('agree with a search of every split, with %d missing', (missingShare) => {
    const random = randomFor('counted', missingShare)
    for (const rowCount of [900, 2, 3, 7, 8, 9, 16, 17, 40, 130, 300]) {
      const data = generate(random, rowCount, 2, missingShare)
      const codes = upTo(rowCount).map(() => random.below(5) - 1)
      checkSample({ ...data, features: [...data.features, nominal(codes, 4)] }, random)
    }
  })

  it.each([0.002, 0.02, 0.98])('agree where the second class is %d of the rows', (share) => {
    const random = randomFor('rare', share)
    const labels = upTo(3000).map(() => Number(random.float() < share))
    checkSample(rowsOf([numeric(labels.map(() => random.float()))], labels), random, 6)
  })

  it.each([65_533, 65_534])('agree on either side of the limit of 16 bits: %i rows', (rowCount) => {
    const random = randomFor('limit')
    const values = upTo(rowCount).map((row) => (row === 0 ? NaN : row))
    const labels = values.map((value) => Number(!(value < rowCount - 2) || random.float() < 0.4))
    checkTree(rowsOf([numeric(values)], labels), { maxDepth: 1, minLeafRows: 1 }, 'gini')
  })
})

it.each([
  ['every magnitude', (row: number) => (row % 2 ? 1 : -1) * 2 ** (2 * row - 1000)],
  ['the smallest numbers', (row: number) => (row - 500) * Number.MIN_VALUE],
  ['the largest numbers', (row: number) => ((row - 500) / 512) * Number.MAX_VALUE],
  ['tight clusters', (row: number) => (row % 3) * 1e6 + row * 1e-7],
])('orders %s as a plain sort does', (_, valueOf) => {
  const values = [...shuffle(indices(1000), randomFor('order'))].map(valueOf)
  const sorted = [...values].sort((a, b) => a - b)
  // Labels that change every 5 values need exactly one leaf for each run, if the order is right.
  const labels = values.map((value) => Math.floor(sorted.indexOf(value) / 5) % 2)
  const tree = growTree(rowsOf([numeric(values)], labels))
  expect(tree.shares.length / 2).toBe(200)
  expect(treeScores(tree, numeric(values))).toEqual(labels)
})
