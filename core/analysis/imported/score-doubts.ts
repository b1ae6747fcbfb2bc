// Scores that are well formed, but probably not what the user meant.
import type { Finding } from '#core/base/findings/finding'
import { sum } from '#core/base/math'
import { quoted } from '#core/base/text'
import { countLabel, POSITIVE } from '#core/data/rows'
import { fileError } from '#core/read/table'
import { aucOf } from '#core/metrics/auc'
import { addUpToOne } from '../predictions/classes'
import { scoresArePositive } from '../predictions/score-owner'
import type { ScoreLine } from './score-lines'
import type { ImportedFold, TestedDataset } from './types'

/** Leaves room for scores that were rounded to two decimals. */
const SLACK_PER_CLASS = 0.005
/** Guessing falls this many standard errors short of 0.5 about once in 700 times. */
const BEYOND_CHANCE = 3

/** By how many standard errors the pooled AUC exceeds 0.5: Mann and Whitney's test, by folds. */
function leadOverChance(folds: ImportedFold[], repeats: number): number {
  const parts = folds.map(({ scores, actual }) => {
    const positives = countLabel(actual, POSITIVE)
    const pairs = positives * (actual.length - positives)
    const lead = ((aucOf(scores, actual) ?? 0.5) - 0.5) * pairs
    return { lead, variance: (pairs * (actual.length + 1)) / 12 }
  })
  // A repeat tests the same rows again, and is no new evidence.
  const variance = repeats * sum(parts.map((part) => part.variance))
  return variance > 0 ? sum(parts.map(({ lead }) => lead)) / Math.sqrt(variance) : 0
}

/** Refuses scores that seem to be the other class's, unless the file says whose they are. */
export function checkScores(
  fileName: string,
  first: ScoreLine,
  folds: ImportedFold[],
  { name, classes, repeats }: TestedDataset,
): Finding | null {
  const isMany = classes.length > 2
  if (first.scores.length === 0) return { code: 'predictions-lack-scores', isMany }
  if (isMany) {
    const slack = SLACK_PER_CLASS * classes.length
    const isWhole = folds.every(({ scores }) => addUpToOne(scores, classes.length, slack))
    return isWhole ? null : { code: 'scores-not-summing' }
  }
  const lead = leadOverChance(folds, repeats)
  if (lead >= 0) return null
  const [positive, other] = [classes[POSITIVE], classes[1 - POSITIVE]]
  const isKnown = first.namesClass || (first.predicted !== null && scoresArePositive(folds))
  if (isKnown || lead > -BEYOND_CHANCE) return { code: 'scores-below-chance', positive }
  throw fileError(
    fileName,
    `${quoted(first.method)} is far below chance on ${quoted(name)}, so "score" may be that of ${quoted(other)}. Say whose it is: rename the column to ${quoted(`score_${other}`)} or ${quoted(`score_${positive}`)}.`,
  )
}
