import type { Settings } from '#core/base/declaration'
import { sum } from '#core/base/math'
import { isVast } from '#core/data/cell-limits'
import { classCounts, type LabelledRows } from '#core/data/rows'
import { boostedTrees } from '../boosted-trees'
import { extraTrees } from '../extra-trees'
import type { Learner } from '../learner'
import { logistic } from '../logistic'
import { mlp } from '../mlp'
import { svm } from '../svm'
import { fitRanks } from './ranked'
import type { FitView } from './view'
import { withLinearColumns } from './widened'

export interface Member {
  learner: Learner
  /** Where they differ from the learner's defaults. */
  settings(data: LabelledRows): Settings
  /** It trains on a sample of no more rows than this, which bounds its cost. */
  mostRows: number
  /**
   * It stops early on each inner fold. `parameter` counts its rounds, of which it takes the `usual`
   * number where no rows are held out.
   */
  stopping?: { parameter: string; patience: number; usual: number }
  fitView?: FitView
}

export const LEARNERS: Learner[] = [boostedTrees, extraTrees, logistic, svm, mlp]
export const MOST_ROWS = 100_000
/** The row limit of the costliest member. */
export const FEWEST_ROWS = 2000
const MOST_FEATURES_PER_SPLIT = 32
const MOST_MIXES = 32
const BALANCED = { classWeight: 'balanced' }
/** On fewer rows, a round costs about as much as on this many. */
const LEAST_COSTED_ROWS = 500
/** With fewer rare rows, a member that stops by them looks better on them than it is. */
const FEWEST_TO_STOP_BY = 150
/** Beyond these, one booster takes all the time that there is for boosting. */
const MANY_CLASSES = 20
const MANY_FEATURES = 1000
/** With many features, the SVM and the networks would take minutes on more cells than this. */
const MOST_WIDE_CELLS = 4_000_000

function within(least: number, value: number, most: number): number {
  return Math.max(least, Math.min(Math.round(value), most))
}

function affordableRounds({ labels, features, classes }: LabelledRows): number {
  const cells = Math.max(labels.length, LEAST_COSTED_ROWS) * (features.length + 10)
  const affordable = Math.min(within(100, 1e9 / cells, 1000), 5000 / classes.length)
  return within(30, affordable, Infinity)
}

/** Where rounds are costly, it takes fewer and longer steps. */
function boostingSettings(data: LabelledRows): Settings {
  const rounds = affordableRounds(data)
  return {
    gamma: 0,
    rounds,
    learningRate: Math.max(0.06, 10 / rounds),
    maxDepth: 6,
    minLeafRows: 3,
    rowSubsample: 0.7,
    featureSubsample: 0.5,
  }
}

function briefBoostingSettings(): Settings {
  return { gamma: 0, maxDepth: 5, minLeafRows: 3, rowSubsample: 0.8, featureSubsample: 0.7 }
}

function randomBooster(maxDepth: number, stops: boolean, fitView?: FitView): Member {
  const settings = (data: LabelledRows): Settings => {
    const rounds = Math.min(affordableRounds(data), stops ? Infinity : 200)
    const learningRate = Math.max(0.1, 15 / rounds)
    return { gamma: 0, cuts: 'random', rounds, learningRate, maxDepth, minLeafRows: 1, l2: 3 }
  }
  const stopping = stops ? { parameter: 'rounds', patience: 30, usual: 200 } : undefined
  return { learner: boostedTrees, settings, mostRows: 30_000, stopping, fitView }
}

/** Wide or tiny data gets a narrower network, and large data fewer epochs. */
function network(stops: boolean, fitView?: FitView): Member {
  const settings = ({ labels, features }: LabelledRows): Settings => {
    const inputs = sum(features.map((own) => (own.kind === 'nominal' ? own.categories.length : 1)))
    const cells = Math.max(labels.length, LEAST_COSTED_ROWS) * features.length
    return {
      layers: 2,
      units: within(8, Math.min(64_000 / inputs, labels.length / 2), 64),
      epochs: within(10, 2e8 / cells, stops ? 60 : 30),
      learningRate: 0.005,
      batchRows: within(16, labels.length / 13, 128),
      l2: stops ? 0.01 : 0.06,
      tolerance: 0,
    }
  }
  const stopping = stops ? { parameter: 'epochs', patience: 8, usual: 20 } : undefined
  return { learner: mlp, settings, mostRows: 30_000, stopping, fitView }
}

function forestSettings({ features }: LabelledRows): Settings {
  const maxFeatures = Math.min(Math.ceil(features.length / 2), MOST_FEATURES_PER_SPLIT)
  return { ...BALANCED, trees: 60, minLeafRows: 3, maxFeatures }
}

/** Otherwise only the first booster stops early. */
export function hasRowsToStopBy(data: LabelledRows): boolean {
  return data.labels.length - Math.max(...classCounts(data)) >= FEWEST_TO_STOP_BY
}

/** Some cut the space into boxes and some are smooth, so that their errors differ. */
export function membersFor(data: LabelledRows): Member[] {
  const stops = hasRowsToStopBy(data)
  const hasManyClasses = data.classes.length > MANY_CLASSES
  const isWide = data.features.length > MANY_FEATURES
  const isCostly = hasManyClasses || isWide
  const isHeavy = isWide && data.labels.length * data.features.length > MOST_WIDE_CELLS
  const smooth = [
    // It fits a machine for each pair of classes.
    ...(hasManyClasses ? [] : [{ learner: svm, settings: () => BALANCED, mostRows: FEWEST_ROWS }]),
    network(stops),
    network(stops, fitRanks),
  ]
  const forest = {
    learner: extraTrees,
    settings: forestSettings,
    mostRows: 10_000,
    fitView: isCostly ? undefined : withLinearColumns(0),
  }
  const moreBoosters = [
    { learner: boostedTrees, settings: briefBoostingSettings, mostRows: 10_000 },
    randomBooster(8, stops),
    randomBooster(6, stops, withLinearColumns(MOST_MIXES)),
  ]
  return [
    {
      learner: boostedTrees,
      settings: boostingSettings,
      mostRows: MOST_ROWS,
      stopping: { parameter: 'rounds', patience: 30, usual: 150 },
    },
    ...(isCostly ? [] : moreBoosters),
    // It would need the zeros written out.
    ...(isVast(data.labels.length, data.features.length) ? [] : [forest]),
    { learner: logistic, settings: () => ({}), mostRows: 10_000 },
    ...(isHeavy ? [] : smooth),
  ]
}
