// From each fold's curves to a mean, a band and a round of convergence.
import { meanAndSd } from '#core/base/math'
import type { Curves, MethodCurves } from '#core/experiment/results/types'
import {
  ENOUGH_OF_FALL,
  SMALL_FALL,
  type ConvergenceView,
  type ViewPanel,
} from './convergence-views'

/** A curve that gains or gives back this share of its whole gain late on has not settled. */
const UNSETTLED_SHARE = 0.05

interface Point {
  mean: number
  /** The sample standard deviation across folds; 0 for a single fold. */
  sd: number
}

export interface ConvergenceLine {
  method: number
  /** How many folds are in the mean. */
  folds: number
  /** One for each round from 0; null where any of those folds has no value. */
  points: (Point | null)[]
  /** The first round that meets the view's rule, if any does. */
  round: number | null
  /** Why there is no such round, or why it should not be taken at face value; or empty. */
  remark: string
}

/**
 * As in the tables, a test fold that lacks a class (and so has no AUC) is in no mean. Where the
 * tables pool every fold instead, so does the held-out loss, which such a fold still has.
 */
function usableCurves(folds: Curves[], { curve }: ViewPanel, isPooled: boolean): Float32Array[] {
  const tested = (fold: Curves): boolean => fold.heldOutAuc.some(Number.isFinite)
  const takesAll = curve === 'trainingLoss' || (curve === 'heldOutLoss' && isPooled)
  return (takesAll ? folds : folds.filter(tested)).map((fold) => fold[curve])
}

/** Where `rounds` is tuned, a model that has fewer stays as it is, like one that stopped early. */
function toOneLength(curves: Float32Array[]): number[][] {
  const length = curves.reduce((most, curve) => Math.max(most, curve.length), 0)
  return curves.map((curve) =>
    Array.from({ length }, (_, round) => curve[Math.min(round, curve.length - 1)]),
  )
}

function lengthRemark(curves: Float32Array[]): string {
  const ends = curves.map(({ length }) => length - 1).sort((a, b) => a - b)
  const [first, last] = [ends[0], ends[ends.length - 1]]
  return first < last ? `folds end at rounds ${first} to ${last}, and keep their last values` : ''
}

/** A mean over whichever folds have a value would jump when one drops out, and hide that it did. */
function acrossFolds(curves: number[][]): (Point | null)[] {
  return Array.from(curves.at(0) ?? [], (_, round) => {
    const values = curves.map((curve) => curve[round])
    const { mean, sd } = meanAndSd(values)
    return mean !== null && values.every(Number.isFinite) ? { mean, sd: sd ?? 0 } : null
  })
}

/** How much better than at round 0 the mean is at each round; NaN where there is no mean. */
function gainsOf(points: (Point | null)[], view: ConvergenceView): number[] {
  const sign = view === 'yardstick' ? 1 : -1
  const start = points.at(0)?.mean ?? NaN
  return points.map((point) => sign * ((point?.mean ?? NaN) - start))
}

/** `error` is the standard error of the mean at its best round. */
function firstConverged(
  view: ConvergenceView,
  gains: number[],
  whole: number,
  error: number,
): number | null {
  const round = gains.findIndex((gain, at) => {
    if (view === 'raw') return gains[at + 1] - gain < SMALL_FALL
    return view === 'share' ? gain >= ENOUGH_OF_FALL * whole : whole - gain <= error
  })
  return round < 0 ? null : round
}

function trendRemark(gains: number[], whole: number, round: number | null): string {
  const last = gains.length - 1
  const lateGain = gains[last] - gains[last - Math.ceil(last / 10)]
  if (whole - gains[last] > UNSETTLED_SHARE * whole) {
    return `best at round ${gains.indexOf(whole)}, then worsens`
  }
  if (round === null) return `not by round ${last}`
  return lateGain > UNSETTLED_SHARE * whole ? `still improving at round ${last}` : ''
}

/** Dividing every fold by the mean's fall keeps the folds whose own loss never falls. */
function asShareOfFall(curves: number[][], wholeFall: number): (Point | null)[] {
  return acrossFolds(curves.map((curve) => curve.map((loss) => (curve[0] - loss) / wholeFall)))
}

/** One method's line in one panel. The rules are applied to the mean, not fold by fold. */
export function convergenceLine(
  { method, folds }: MethodCurves,
  view: ConvergenceView,
  panel: ViewPanel,
  isPooled = false,
): ConvergenceLine {
  const usable = usableCurves(folds, panel, isPooled)
  const curves = toOneLength(usable)
  const points = acrossFolds(curves)
  const line = { method, folds: curves.length, points: view === 'share' ? [] : points, round: null }
  if (curves.length === 0) return { ...line, remark: 'no fold has this curve' }

  const gains = gainsOf(points, view)
  const whole = gains.reduce((most, gain) => (gain > most ? gain : most), 0)
  if (view === 'share' && whole > 0) line.points = asShareOfFall(curves, whole)
  const gap = points.indexOf(null)
  if (gap >= 0) return { ...line, remark: `a fold has no value at round ${gap}` }
  if (whole === 0) return { ...line, remark: 'never improves on round 0' }

  const error = (points[gains.indexOf(whole)]?.sd ?? 0) / Math.sqrt(curves.length)
  const round = firstConverged(view, gains, whole, error)
  const remarks = [trendRemark(gains, whole, round), lengthRemark(usable)]
  return { ...line, round, remark: remarks.filter(Boolean).join('; ') }
}
