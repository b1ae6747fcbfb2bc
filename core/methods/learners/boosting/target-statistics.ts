// Turns a column of many categories into numbers. No row's number depends on its own class.
import { indices, ln, sum } from '#core/base/math'
import { shuffle, type Random } from '#core/base/random'
import { MISSING_CODE, type NominalColumn, type NumericColumn } from '#core/data/columns'
import { median } from '#core/data/impute'
import { POSITIVE, type LabelledRows } from '#core/data/rows'

/** NaN where nothing is known of the category. */
export interface Statistic {
  /** For the training rows. */
  ofRow: Float64Array
  /** For any other row. */
  ofCode: Float64Array
}

interface Target {
  variance: number
  residualOf: (row: number) => number
}

/** The rows in the order in which their classes become known, in steps of one row or one group. */
export interface History {
  steps: number[][]
  /** Their mean is 1. */
  weights: Float64Array
  /** The classes that get a statistic, each with every row's distance from its share. */
  targets: Target[]
  /** Of two classes, one for each numeric column: whether its high values go with the class. */
  slopes: Target[]
}

type Codes = Pick<NominalColumn, 'values'> & { count: number }

/** The rows that the overall share counts for, until the data has said how many it should. */
const TRIAL_PRIOR_ROWS = 10
/**
 * In standard errors from chance, for one target. A class's share is the likeliest to matter, and
 * losing a weak one costs more than taking one of noise.
 */
const LEAST_SCORES = { share: 2, other: 3 }
/** Each slope takes a pass over the rows for each column of many categories. */
const MOST_SLOPES = 100

function stepsOf({ labels, groups, times }: LabelledRows, random: Random): number[][] {
  const order = shuffle(indices(labels.length), random)
  if (times) {
    const timeOf = (row: number): number => (Number.isNaN(times[row]) ? -Infinity : times[row])
    order.sort((a, b) => Number(timeOf(a) > timeOf(b)) - Number(timeOf(a) < timeOf(b)))
  }
  if (!groups) return Array.from(order, (row) => [row])
  const members = new Map<number, number[]>()
  for (const row of order) {
    if (!members.get(groups[row])?.push(row)) members.set(groups[row], [row])
  }
  return [...members.values()]
}

/** The class's residual times the side of its median that a number lies on, less the mean of that. */
function slopeOf({ residualOf }: Target, { values }: NumericColumn, weights: Float64Array): Target {
  const middle = median(values.filter((value) => !Number.isNaN(value)))
  const sideOf = (row: number): number => Math.sign(values[row] - middle) || 0
  const meanOf = (valueOf: (row: number) => number): number => {
    let total = 0
    for (let row = 0; row < weights.length; row++) total += weights[row] * valueOf(row)
    return total / weights.length
  }
  const meanSide = meanOf(sideOf)
  const productOf = (row: number): number => residualOf(row) * (sideOf(row) - meanSide)
  const meanProduct = meanOf(productOf)
  const offsetOf = (row: number): number => productOf(row) - meanProduct
  return { variance: meanOf((row) => offsetOf(row) * offsetOf(row)), residualOf: offsetOf }
}

export function historyOf(data: LabelledRows, random: Random): History {
  const { labels, classes } = data
  const given = data.weights ?? new Float64Array(labels.length).fill(1)
  const scale = labels.length / sum(given)
  const weights = given.map((weight) => weight * scale)
  const shares = new Float64Array(classes.length)
  labels.forEach((label, row) => (shares[label] += weights[row] / labels.length))
  const targets = (classes.length === 2 ? [POSITIVE] : [...classes.keys()]).map((label) => ({
    variance: shares[label] * (1 - shares[label]),
    residualOf: (row: number) => Number(labels[row] === label) - shares[label],
  }))
  const numbers = classes.length === 2 ? data.features.filter((own) => own.kind === 'numeric') : []
  const slopes = numbers.slice(0, MOST_SLOPES).map((own) => slopeOf(targets[0], own, weights))
  return { steps: stepsOf(data, random), weights, targets, slopes }
}

/** The mean of the category's rows in earlier steps, with `priorRows` more that are 0. */
function runningMeans(
  { values, count }: Codes,
  { steps, weights }: History,
  valueOf: (row: number) => number,
  priorRows: number,
): Statistic {
  const [totals, seen] = [new Float64Array(count), new Float64Array(count)]
  const meanOf = (code: number): number =>
    code !== MISSING_CODE && seen[code] > 0 ? totals[code] / (seen[code] + priorRows) : NaN
  const ofRow = new Float64Array(values.length)
  for (const rows of steps) {
    for (const row of rows) ofRow[row] = meanOf(values[row])
    for (const row of rows) {
      if (values[row] === MISSING_CODE) continue
      totals[values[row]] += weights[row] * valueOf(row)
      seen[values[row]] += weights[row]
    }
  }
  return { ofRow, ofCode: totals.map((_, code) => meanOf(code)) }
}

/**
 * For each target, the variance of its true share among the categories. It is 0 unless a category's
 * earlier rows foretell its later ones better than chance would.
 */
function spreadsOf(
  codes: Codes,
  history: History,
  targets: Target[],
  leastOfOne: number,
): number[] {
  const { steps, weights } = history
  const trust = runningMeans(codes, history, () => 1, TRIAL_PRIOR_ROWS).ofRow
  const totalTrust = sum(trust.map((own, row) => weights[row] * (own || 0)))
  const leastScore = Math.sqrt(leastOfOne * leastOfOne + 2 * ln(targets.length))
  return targets.map(({ residualOf }) => {
    const foretold = runningMeans(codes, history, residualOf, TRIAL_PRIOR_ROWS).ofRow
    let [agreement, squares] = [0, 0]
    for (const rows of steps) {
      let own = 0
      for (const row of rows) own += weights[row] * residualOf(row) * (foretold[row] || 0)
      agreement += own
      squares += own * own
    }
    return agreement > leastScore * Math.sqrt(squares) ? agreement / totalTrust : 0
  })
}

/** How many rows outside a row's own group have its category. */
function frequency({ values, count }: Codes, { steps }: History): Statistic {
  const sizes = new Float64Array(count)
  const add = (codes: Iterable<number>, change: number): void => {
    for (const code of codes) if (code !== MISSING_CODE) sizes[code] += change
  }
  add(values, 1)
  const ofRow = new Float64Array(values.length)
  for (const rows of steps) {
    const codes = rows.map((row) => values[row])
    add(codes, -1)
    for (const row of rows) ofRow[row] = (values[row] !== MISSING_CODE && sizes[values[row]]) || NaN
    add(codes, 1)
  }
  return { ofRow, ofCode: sizes.map((size) => size || NaN) }
}

/** Those that say something of the class: the category's frequency, its shares and its slopes. */
export function* statisticsOf(column: NominalColumn, history: History): Generator<Statistic> {
  const codes = { values: column.values, count: column.categories.length }
  const sizes = frequency(codes, history)
  const binaryDigits = Int32Array.from(sizes.ofRow, (size) => 32 - Math.clz32(size))
  const bySize = { values: binaryDigits, count: 33 }
  if (spreadsOf(bySize, history, history.targets, LEAST_SCORES.other).some(Boolean)) yield sizes
  for (const targets of [history.targets, history.slopes]) {
    const least = targets === history.targets ? LEAST_SCORES.share : LEAST_SCORES.other
    for (const [at, spread] of spreadsOf(codes, history, targets, least).entries()) {
      const { variance, residualOf } = targets[at]
      // The strength of the beta prior that has this spread.
      const priorRows = Math.max(1, variance / spread - 1)
      if (spread > 0) yield runningMeans(codes, history, residualOf, priorRows)
    }
  }
}
