import { indices, ln, sum } from '#core/base/math'
import type { Column, NominalColumn } from '#core/data/columns'
import { ListedColumn } from '#core/data/listed-column'
import { rowsByClass } from '#core/data/rows'
import { variance } from '../neighbours/points'
import { classWeightParameter, weigh, type ClassWeight } from './class-weight'
import { extent } from '../kernels/scaling'
import { recode, seenCategories, UNSEEN } from './encoding'
import type { Learner, Model } from './learner'
import { softmaxShares } from './linear/softmax'

/** A normal curve for each present class, in multiples of `unit`. */
type Curves = { feature: number; unit: number; means: Float64Array; variances: Float64Array }

/** For each present class, the log of its share of each category in `seen`. */
type Frequencies = { feature: number; seen: Int32Array; logShares: Float64Array[] }

export type BayesState = {
  present: number[]
  logPriors: Float64Array
  numeric: Curves[]
  nominal: Frequencies[]
}

/** Keeps the sum over columns finite, however far out a row lies. */
const MOST_SURPRISE = 1e300

function addCurves(curves: Curves, { values }: Column, logits: Float64Array[]): void {
  const { unit, means, variances } = curves
  variances.forEach((spread, at) => {
    const logSpread = ln(spread)
    for (let row = 0; row < values.length; row++) {
      const gap = values[row] / unit - means[at]
      if (Number.isNaN(gap)) continue
      logits[at][row] -= (logSpread + Math.min((gap * gap) / spread, MOST_SURPRISE)) / 2
    }
  })
}

function addFrequencies(
  frequencies: Frequencies,
  { values }: Column,
  logits: Float64Array[],
): void {
  const { seen, logShares } = frequencies
  recode(seen, values).forEach((code, row) => {
    if (code === UNSEEN) return
    for (let at = 0; at < logits.length; at++) logits[at][row] += logShares[at][code]
  })
}

/** Gives what one input adds to each present class's logit, for each row. */
export function evidenceIn(state: BayesState): (feature: number, column: Column) => Float64Array[] {
  const numeric = Map.groupBy(state.numeric, ({ feature }) => feature)
  const nominal = Map.groupBy(state.nominal, ({ feature }) => feature)
  return (feature, column) => {
    const logits = state.present.map(() => new Float64Array(column.values.length))
    for (const own of numeric.get(feature) ?? []) addCurves(own, column, logits)
    for (const own of nominal.get(feature) ?? []) addFrequencies(own, column, logits)
    return logits
  }
}

export function bayesModel(state: BayesState, classCount: number): Model {
  return {
    predict(features) {
      const rows = features[0].values.length
      const logits = Array.from(state.logPriors, (prior) => new Float64Array(rows).fill(prior))
      const read = ListedColumn.reader()
      for (const own of state.numeric) addCurves(own, read(features[own.feature]), logits)
      for (const own of state.nominal) addFrequencies(own, features[own.feature], logits)
      return softmaxShares(logits, state.present, classCount)
    },
    state: () => ({ kind: 'naive-bayes', ...state }),
  }
}

type BayesSettings = { varianceSmoothing: number; countSmoothing: number; classWeight: ClassWeight }

interface Classes {
  groups: Int32Array[]
  weights: Float64Array
}

/** Of the known cells among `rows`, if those have any weight. */
function moments(
  values: Float64Array,
  rows: Int32Array,
  weights: Float64Array,
): { mean: number; spread: number } | undefined {
  let [total, weighted, squares] = [0, 0, 0]
  for (let at = 0; at < rows.length; at++) {
    const value = values[rows[at]]
    if (Number.isNaN(value)) continue
    total += weights[rows[at]]
    weighted += weights[rows[at]] * value
  }
  if (total === 0) return undefined
  const mean = weighted / total
  for (let at = 0; at < rows.length; at++) {
    const gap = values[rows[at]] - mean
    if (!Number.isNaN(gap)) squares += weights[rows[at]] * (gap * gap)
  }
  return { mean, spread: squares / total }
}

/** A class with no known cell takes all rows' curve. If no known cell has weight, there is none. */
function fitCurves(
  training: Float64Array,
  extraVariance: number,
  { groups, weights }: Classes,
): Pick<Curves, 'means' | 'variances'> | undefined {
  const curves = groups.map(
    (rows) =>
      moments(training, rows, weights) ?? moments(training, indices(weights.length), weights),
  )
  if (!curves.every((curve) => curve !== undefined)) return undefined
  return {
    means: Float64Array.from(curves, ({ mean }) => mean),
    variances: Float64Array.from(curves, ({ spread }) => spread + extraVariance),
  }
}

/** A constant or empty column says the same of every class, and is left out. */
function fitNumeric(features: Column[], smoothing: number, classes: Classes): Curves[] {
  const read = ListedColumn.reader()
  const rows = indices(classes.weights.length)
  const scaled = new Float64Array(rows.length)
  return features.flatMap((column, feature) => {
    if (column.kind !== 'numeric') return []
    const { values } = read(column)
    const { low, high, hasGaps } = extent(values)
    if (!(low < high)) return []
    // Each column has its own unit, which changes no share and keeps squares from overflowing.
    const unit = Math.max(-low, high)
    for (let row = 0; row < values.length; row++) scaled[row] = values[row] / unit
    const known = hasGaps ? rows.filter((row) => !Number.isNaN(scaled[row])) : rows
    const curves = fitCurves(scaled, smoothing * variance(scaled, known), classes)
    return curves ? [{ feature, unit, ...curves }] : []
  })
}

function fitFrequencies(
  training: NominalColumn,
  smoothing: number,
  { groups, weights }: Classes,
): Omit<Frequencies, 'feature'> {
  const seen = seenCategories(training)
  const codes = recode(seen, training.values)
  const logShares = groups.map((rows) => {
    const counts = new Float64Array(seen.length).fill(smoothing)
    for (const row of rows) if (codes[row] !== UNSEEN) counts[codes[row]] += weights[row]
    const total = sum(counts)
    return counts.map((count) => ln(count / total))
  })
  return { seen, logShares }
}

export const naiveBayes: Learner<BayesSettings> = {
  id: 'naive-bayes',
  label: 'Naive Bayes',
  inText: 'naive Bayes',
  family: 'classic learners',
  summary:
    'Treats the columns as independent within a class: normal if numeric, and categorical if ' +
    'nominal. Missing cells are left out.',
  references: [
    {
      key: 'john1995',
      kind: 'inproceedings',
      authors: ['John, G. H.', 'Langley, P.'],
      year: 1995,
      title: 'Estimating continuous distributions in Bayesian classifiers',
      venue: 'Proceedings of the Eleventh Conference on Uncertainty in Artificial Intelligence',
      pages: '338–345',
    },
  ],
  revision: 2,
  parameters: {
    varianceSmoothing: {
      label: 'Variance smoothing',
      advanced: true,
      help: "This share of a numeric column's variance is added to its variance in each class.",
      default: 1e-9,
      range: { min: 1e-30, max: 1 },
      unremarkable: 1e-9,
    },
    countSmoothing: {
      label: 'Count smoothing',
      advanced: true,
      help: 'Added to the count of each category in each class. 1 is Laplace smoothing.',
      default: 1,
      range: { min: 1e-10, max: 1000 },
    },
    classWeight: classWeightParameter,
  },
  fit(data, { varianceSmoothing, countSmoothing, classWeight }) {
    // Class weights move the priors alone: they say nothing of how a class is distributed.
    const { classTotals, present } = weigh(data, classWeight)
    const byClass = rowsByClass(data)
    const groups = present.map((label) => byClass[label])
    const classes = { groups, weights: weigh(data, 'none').weights }
    const logPriors = Float64Array.from(present, (label) => ln(classTotals[label]))
    const numeric = fitNumeric(data.features, varianceSmoothing, classes)
    const nominal = data.features.flatMap((column, feature) =>
      column.kind === 'numeric'
        ? []
        : [{ feature, ...fitFrequencies(column, countSmoothing, classes) }],
    )
    return bayesModel({ present, logPriors, numeric, nominal }, data.classes.length)
  },
}
