import { applyIsotonic, fitIsotonic, type IsotonicCurve } from './isotonic'
import { applyPlatt, fitPlatt, type PlattCurve } from './platt'
import { scoreGroups } from './score-groups'
import type { Calibration, Scored } from './types'

/** Maps a score to a probability, and never a higher score to a lower one. */
export type Calibrator = PlattCurve | IsotonicCurve

const BISECTIONS = 60

export function fitCalibrator(kind: Calibration, scored: Scored): Calibrator {
  return (kind === 'platt' ? fitPlatt : fitIsotonic)(scoreGroups(scored))
}

function calibrated(calibrator: Calibrator, score: number): number {
  return calibrator.kind === 'platt'
    ? applyPlatt(calibrator, score)
    : applyIsotonic(calibrator, score)
}

export function calibrate(calibrator: Calibrator | null, scores: Float64Array): Float64Array {
  return calibrator ? scores.map((score) => calibrated(calibrator, score)) : scores
}

export function isFlat(calibrator: Calibrator): boolean {
  return calibrated(calibrator, 0) === calibrated(calibrator, 1)
}

/** The threshold on the model's own scores that decides as this one does on the calibrated. */
export function thresholdBefore(calibrator: Calibrator | null, threshold: number): number {
  if (!calibrator) return threshold
  let [low, high] = [0, 1]
  if (calibrated(calibrator, low) > threshold) return low
  for (let step = 0; step < BISECTIONS; step++) {
    const middle = (low + high) / 2
    if (calibrated(calibrator, middle) > threshold) high = middle
    else low = middle
  }
  return low
}
