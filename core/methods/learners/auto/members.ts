import { defaultSettings, type Settings } from '#core/base/declaration'
import { shuffle, type Random } from '#core/base/random'
import { rowsByClass, type LabelledRows } from '#core/data/rows'
import { balancedRandomForest } from '../balanced-random-forest'
import { boostedTrees } from '../boosted-trees'
import { extraTrees } from '../extra-trees'
import { knn } from '../knn'
import type { Learner, Model } from '../learner'
import { logistic } from '../logistic'
import { svm } from '../svm'

export interface Member {
  learner: Learner
  /** Where they differ from the learner's defaults. */
  settings(featureCount: number): Settings
  /** It trains on a sample of no more rows than this, which bounds its cost. */
  mostRows: number
}

export const MOST_ROWS = 100_000
const MOST_FEATURES_PER_SPLIT = 32
const BALANCED = { classWeight: 'balanced' }

/** Three that cut the space into boxes and three that are smooth, so that their errors differ. */
export const MEMBERS: readonly Member[] = [
  {
    learner: boostedTrees,
    settings: () => ({
      gamma: 0,
      maxDepth: 5,
      minLeafRows: 3,
      rowSubsample: 0.8,
      featureSubsample: 0.7,
    }),
    mostRows: MOST_ROWS,
  },
  { learner: balancedRandomForest, settings: () => ({}), mostRows: 10_000 },
  {
    learner: extraTrees,
    settings: (featureCount) => ({
      ...BALANCED,
      trees: 60,
      minLeafRows: 3,
      maxFeatures: Math.min(Math.ceil(featureCount / 2), MOST_FEATURES_PER_SPLIT),
    }),
    mostRows: 10_000,
  },
  { learner: logistic, settings: () => BALANCED, mostRows: 10_000 },
  { learner: svm, settings: () => BALANCED, mostRows: 2000 },
  {
    learner: knn,
    settings: () => ({ ...BALANCED, k: 15, votes: 'distance', scale: 'standard' }),
    mostRows: 4000,
  },
]

/** Its notes are dropped: they advise on settings that the user cannot reach. */
export function fitMember(
  { learner, settings }: Member,
  data: LabelledRows,
  random: Random,
): Model {
  const all = { ...defaultSettings(learner), ...settings(data.features.length) }
  return learner.fit(data, all, { random, note: () => undefined })
}

/** Enough for a class to be in the training rows of every inner fold, however many classes there are. */
const LEAST_PER_CLASS = 10

/** The size to which the larger classes must be cut for all to fit in `mostRows`. */
function classLimit(sizes: number[], mostRows: number): number {
  let room = mostRows
  for (const [at, size] of sizes.toSorted((a, b) => a - b).entries()) {
    const fairShare = Math.floor(room / (sizes.length - at))
    if (size > fairShare) return Math.max(fairShare, LEAST_PER_CLASS)
    room -= size
  }
  return Infinity
}

/** Ascending rows. Only the larger classes lose any, since rare rows are worth most. */
export function boundedSample(data: LabelledRows, mostRows: number, random: Random): Int32Array {
  const groups = rowsByClass(data)
  const limit = classLimit(
    groups.map(({ length }) => length),
    mostRows,
  )
  const kept = groups.map((rows) =>
    rows.length > limit ? shuffle(rows, random, limit).subarray(0, limit) : rows,
  )
  return Int32Array.from(kept.flatMap((rows) => [...rows])).sort()
}
