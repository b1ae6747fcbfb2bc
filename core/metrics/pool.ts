// Several folds as one assessment. Counts and losses add up; ranks are taken within each fold.
import type { Finding } from '#core/base/findings/finding'
import { sum } from '#core/base/math'
import { assess, measuresBy, placementsOf } from './assess'
import { winsByClass } from './class-ranking'
import { areaUnder } from './score-curves'
import type { Assessment, Confusion, Predictions, ScoredPredictions } from './types'
import { precisionOverFolds } from './within-folds'

type Ranking = Pick<Assessment, 'auc' | 'averagePrecision' | 'classAveragePrecision'>

const classSizes = (confusion: Confusion): number[] => confusion.map(sum)

/** For each ordered pair of classes, how many pairs of their rows lie in one fold. */
function pairsByClass(folds: Confusion[]): number[][] {
  const sizes = folds.map(classSizes)
  return sizes[0].map((_, a, all) =>
    all.map((_, b) => (a === b ? 0 : sum(sizes.map((own) => own[a] * own[b])))),
  )
}

/** For each class that is ranked. */
function averagePrecisions(
  folds: ScoredPredictions[],
  assessments: Assessment[],
): (number | null)[] {
  const placements = folds.map((fold, at) => placementsOf(fold, assessments[at]))
  return placements[0].map((_, ranked) => {
    const curve = precisionOverFolds(placements.map((own) => own[ranked]))
    return curve && areaUnder(curve, 'step')
  })
}

function rankTwo(folds: ScoredPredictions[], assessments: Assessment[]): Ranking {
  const pairs = assessments.map(({ confusion }) => sum(confusion[0]) * sum(confusion[1]))
  const wins = sum(assessments.map(({ auc }, at) => (auc ?? 0) * pairs[at]))
  return {
    auc: sum(pairs) > 0 ? wins / sum(pairs) : null,
    averagePrecision: averagePrecisions(folds, assessments)[0],
  }
}

/** Hand and Till's AUC is over the pairs of classes that share a fold, if every class is tested. */
function rankMany(
  folds: ScoredPredictions[],
  assessments: Assessment[],
  whole: Confusion,
): Ranking {
  const wins = folds.map(({ scores, actual }) => winsByClass(scores, actual, whole.length))
  const aucs = pairsByClass(assessments.map(({ confusion }) => confusion)).flatMap((row, a) =>
    row.flatMap((pairs, b) => (pairs > 0 ? sum(wins.map((own) => own[a][b])) / pairs : [])),
  )
  const classAveragePrecision = averagePrecisions(folds, assessments)
  const known = classAveragePrecision.filter((value) => value !== null)
  return {
    auc: aucs.length > 0 && !classSizes(whole).includes(0) ? sum(aucs) / aucs.length : null,
    averagePrecision: known.length === whole.length ? sum(known) / known.length : null,
    classAveragePrecision,
  }
}

const isScored = (fold: Predictions): fold is ScoredPredictions =>
  fold.scores !== null && !fold.scores.includes(NaN)

/** Undefined unless every fold has them. */
export function pooledGains(folds: Assessment[]): Assessment['gains'] {
  const each = folds.flatMap(({ gains }) => (gains ? [gains] : []))
  if (each.length < folds.length) return undefined
  return each.at(0)?.map((_, label) => each.flatMap((gains) => gains[label]))
}

/** There is at least one fold. `each` spares the work where the folds are already assessed. */
export function pool(all: Predictions[], each: Assessment[] = all.map(assess)): Assessment {
  const isTested = (_: unknown, at: number): boolean => all[at].actual.length > 0
  const [folds, assessments] = [all.filter(isTested), each.filter(isTested)]
  if (folds.length < 2) return assessments.at(0) ?? each[0]
  const confusion = each[0].confusion.map((row, actual) =>
    row.map((_, predicted) => sum(each.map((own) => own.confusion[actual][predicted]))),
  )
  const rows = folds.map(({ actual }) => actual.length)
  const rank = confusion.length === 2 ? rankTwo : rankMany
  return {
    confusion,
    ...(folds.every(isScored)
      ? rank(folds, assessments, confusion)
      : { auc: null, averagePrecision: null }),
    measures: measuresBy(
      ({ id }) =>
        sum(assessments.map(({ measures }, at) => (measures[id] ?? NaN) * rows[at])) / sum(rows),
    ),
    gains: pooledGains(assessments),
  }
}

/** What the pooled AUC lacks because classes that are tested never meet in a fold. */
export function rankingGaps(folds: Confusion[]): Finding[] {
  if (folds.length < 2) return []
  const tested = [...folds[0].keys()].filter((label) => folds.some((own) => sum(own[label]) > 0))
  const pairs = pairsByClass(folds)
  const counts = tested.flatMap((a, at) => tested.slice(at + 1).map((b) => pairs[a][b]))
  const apart = counts.filter((count) => count === 0).length
  if (apart === 0) return []
  return apart === counts.length
    ? [{ code: 'no-fold-to-rank' }]
    : [{ code: 'class-pairs-apart', apart, pairs: counts.length }]
}
