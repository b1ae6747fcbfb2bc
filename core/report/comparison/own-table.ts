// The user's own table, compared in the same way for the terminal and the window.
import type { Voice } from '#core/base/voice'
import { acceptedGuess } from '#core/analysis/predictions/answers'
import { compareRanks, type CompareOptions } from '#core/metrics/stats/compare'
import type { ReadScores } from '#core/analysis/score-tables/score-table'
import type { RankComparison } from '#core/metrics/stats/types'
import { rankReport, type ComparisonReport } from './comparison'
import { factOf, wordFinding } from '../wording/findings'

/** Each doubt that is still open becomes a caution. */
export function compareOwnTable(
  { table, notes, doubts, cautions }: ReadScores,
  options: CompareOptions,
  voice: Voice,
): { comparison: RankComparison; report: ComparisonReport } {
  const own = [...doubts.map(acceptedGuess), ...cautions].map((one) => `Caution: ${factOf(one)}`)
  const marked = { ...table, cautions: [...(table.cautions ?? []), ...own] }
  const comparison = compareRanks(marked, options)
  const sentences = notes.map((note) => wordFinding(note, voice))
  return { comparison, report: rankReport(comparison, sentences) }
}
