// Models that add up a term for each input. A contribution is the term less its training mean.
import { addScaled, dot, mean, sum } from '#core/base/math'
import { columnAllocator, type Column } from '#core/data/columns'
import { ListedColumn } from '#core/data/listed-column'
import {
  centre,
  encodeCells,
  encodedCodes,
  levelsOf,
  UNSEEN,
  type Encoding,
} from '#core/methods/learners/encoding'
import type { ModelShape, ModelState } from '#core/methods/learners/learner'
import type { LogisticState } from '#core/methods/learners/logistic'
import { evidenceIn, type BayesState } from '#core/methods/learners/naive-bayes'
import type { Boundary, SvmState } from '#core/methods/learners/svm/model'
import { damaged } from '../model/state'
import type { Decomposition, Scale } from './types'

/** In nanoseconds, for one cell. */
const CELL_COST = 50

interface TermSum {
  constant: number
  /** Fills `term` with what one input adds to each row. */
  writeTerm(feature: number, column: Column, term: Float64Array): void
}

/** The coefficients of a design's columns, by the input that they belong to. */
export interface Plane {
  numeric: Float64Array
  nominal: Float64Array[]
  intercept: number
}

export function planeOf(encoding: Encoding, coefficients: Float64Array): Plane {
  let taken = 0
  const take = (count: number): Float64Array => coefficients.subarray(taken, (taken += count))
  const numeric = take(encoding.numeric.length)
  return { numeric, nominal: levelsOf(encoding).map(take), intercept: coefficients[taken] }
}

/** For each class of many, or for the second of two. */
export function coefficientsByClass({ coefficients, present }: LogisticState): Float64Array[] {
  const width = coefficients.length / present.length
  if (present.length === 2) return [coefficients]
  return present.map((_, at) => coefficients.subarray(at * width, (at + 1) * width))
}

function linearSum(state: Pick<SvmState, 'encoding' | 'means'>, plane: Plane): TermSum {
  const { encoding, means } = state
  const placeOf = (own: { feature: number }[]): Map<number, number> =>
    new Map(own.map(({ feature }, at) => [feature, at]))
  const places = { numeric: placeOf(encoding.numeric), nominal: placeOf(encoding.nominal) }
  return {
    constant: plane.intercept,
    writeTerm(feature, column, term) {
      const at = places[column.kind].get(feature)
      if (at === undefined) {
        term.fill(0)
      } else if (column.kind === 'numeric') {
        encodeCells(encoding.numeric[at], column.values, term)
        centre(term, means[at], term)
        // Adding 0 turns −0 into 0.
        for (let row = 0; row < term.length; row++) term[row] = plane.numeric[at] * term[row] + 0
      } else {
        encodedCodes(encoding.nominal[at], column).forEach((code, row) => {
          term[row] = code === UNSEEN ? 0 : plane.nominal[at][code]
        })
      }
    },
  }
}

function planeOfBoundary(encoding: Encoding, boundary: Boundary): Plane | undefined {
  if (boundary.form === 'plane') return planeOf(encoding, boundary.coefficients)
  const { gamma, vectors, betas, intercept } = boundary
  if (gamma !== 'linear') return undefined
  const nominal = levelsOf(encoding).map((count, at) => {
    const totals = new Float64Array(count)
    vectors.nominal[at].forEach((code, row) => (totals[code] += betas[row]))
    return totals
  })
  const numeric = Float64Array.from(vectors.numeric, (values) => dot(values, betas))
  return { numeric, nominal, intercept }
}

/** A class's log-likelihood means little alone, so it is set against the other one, or the mean. */
function bayesSums(state: BayesState): TermSum[] {
  const { present, logPriors } = state
  const evidenceOf = evidenceIn(state)
  const contrasts =
    present.length === 2
      ? [[-1, 1]]
      : present.map((label) => present.map((own) => Number(own === label) - 1 / present.length))
  return contrasts.map((contrast) => ({
    constant: dot(contrast, logPriors),
    writeTerm(feature, column, term) {
      term.fill(0)
      evidenceOf(feature, column).forEach((own, at) => addScaled(term, contrast[at], own))
    },
  }))
}

function decompositionOf(scale: Scale, sums: TermSum[], shape: ModelShape): Decomposition {
  const inputs = shape.features.length
  return {
    summarise(features) {
      const read = ListedColumn.reader()
      const term = new Float64Array(features[0].values.length)
      const meansOf = (own: TermSum): number[] =>
        features.map((column, input) => {
          own.writeTerm(input, read(column), term)
          return mean(term)
        })
      return Float64Array.from(sums.flatMap(meansOf))
    },
    explainer(reference) {
      if (reference.length !== sums.length * inputs) {
        throw damaged('its reference does not fit its inputs')
      }
      return {
        technique: 'additive',
        scale,
        rowCost: CELL_COST * inputs,
        explain(features, label) {
          const at = sums.length === 1 ? 0 : label
          const means = reference.subarray(at * inputs, (at + 1) * inputs)
          const outputs = new Float64Array(features[0].values.length).fill(sums[at].constant)
          const [read, newTerm] = [ListedColumn.reader(), columnAllocator(inputs, outputs.length)]
          const contributions = features.map((column, input) => {
            const term = newTerm()
            sums[at].writeTerm(input, read(column), term)
            addScaled(outputs, 1, term)
            for (let row = 0; row < term.length; row++) term[row] -= means[input]
            return term
          })
          return { base: sums[at].constant + sum(means), outputs, contributions }
        },
      }
    },
  }
}

type Known =
  | ({ kind: 'logistic' } & LogisticState)
  | ({ kind: 'naive-bayes' } & BayesState)
  | ({ kind: 'svm' } & SvmState)

export function additiveDecomposition(
  given: ModelState,
  shape: ModelShape,
): Decomposition | undefined {
  const state = given as Known | { kind: 'another'; present?: number[] }
  // A class with no training rows has no logit.
  if (state.present?.length !== shape.classCount) return undefined
  const scale = shape.classCount === 2 ? 'log-odds' : 'logit'
  switch (state.kind) {
    case 'logistic': {
      const planes = coefficientsByClass(state).map((own) => planeOf(state.encoding, own))
      const sums = planes.map((plane) => linearSum(state, plane))
      return decompositionOf(scale, sums, shape)
    }
    case 'naive-bayes':
      return decompositionOf(scale, bayesSums(state), shape)
    case 'svm': {
      const plane = shape.classCount === 2 && planeOfBoundary(state.encoding, state.boundaries[0])
      return plane ? decompositionOf('margin', [linearSum(state, plane)], shape) : undefined
    }
    default:
      return undefined
  }
}
