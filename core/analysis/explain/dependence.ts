// Partial dependence: the mean score when one input is set to the same value in every row.
import { mean } from '#core/base/math'
import { takeColumns, type Column } from '#core/data/columns'
import { takeFeatures } from '#core/data/rows'
import { quantileOf, type Distribution } from '../model/distribution'
import { sampleOfRows } from './background'
import { classScores, type Subject } from './subject'

const MOST_ROWS = 200
const MOST_VALUES = 20

export interface Dependence {
  /** The input, with each value that was tried as a cell. */
  tried: Column
  meanScores: number[]
  /** The mean score of the same rows as they are. */
  usualScore: number
  rows: number
  /** The class that the scores are for. */
  label: string
  /** Whether training had values or categories that were not tried. */
  isPartial: boolean
}

/** The commonest categories, or numbers from the 5th to the 95th percentile of training. */
function gridOf({ kind }: Column, distribution: Distribution): number[] {
  const { values, counts } = distribution
  if (kind === 'nominal') {
    const commonest = [...values.keys()].sort((a, b) => counts[b] - counts[a])
    return commonest.slice(0, MOST_VALUES).map((at) => values[at])
  }
  if (values.length <= MOST_VALUES) return values
  const shares = Array.from({ length: MOST_VALUES - 1 }, (_, at) => (at + 1) / MOST_VALUES)
  const grid = [...new Set(shares.map((share) => quantileOf(distribution, share)))]
  // Where nearly all cells are equal, the others are the ones that tell something.
  return grid.length > 1 ? grid : values
}

export function dependenceOn(
  subject: Subject,
  file: Column[],
  input: number,
  label: number,
): Dependence {
  const distribution = subject.background.distributions[input]
  const grid = gridOf(file[input], distribution)
  const sample = sampleOfRows(file[input].values.length, MOST_ROWS)
  const features = takeFeatures(file, sample)
  const usualScore = mean(classScores(subject, features, label))
  const [tried] = takeColumns([file[input]], new Int32Array(grid.length))
  tried.values.set(grid)
  const meanScores = grid.map((value) => {
    features[input].values.fill(value)
    return mean(classScores(subject, features, label))
  })
  const isPartial = grid.length < distribution.values.length
  return {
    tried,
    meanScores,
    usualScore,
    rows: sample.length,
    label: subject.classes[label],
    isPartial,
  }
}
