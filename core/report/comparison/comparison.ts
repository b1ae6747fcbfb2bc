// A comparison as the words and tables that both the screen and the terminal show.
import { controlPairs, type CompareOptions } from '#core/metrics/stats/compare'
import type { RankComparison, ScoreTable } from '#core/metrics/stats/types'
import type { Table } from '../tables/table'
import { testedPairs, type PairFamily } from './pair-family'
import { omnibusTable, pairTable, rankTable, type Labeller, type TestTable } from './test-tables'
import { rankVerdict } from './verdict'
import { gapSentences, leadersOf, rankConclusion, rankNotes } from './wording'

export interface ComparisonReport {
  /** Which method leads, and whether that is significant. */
  verdict: string
  /** What each test finds. It ends with the `gaps`. */
  conclusion: string
  /** What is left out, and why. */
  gaps: string[]
  cautions: string[]
  notes: string[]
  /** `remark` must be read with the table. The table holds it too, for its exports. */
  sections: { name: string; title: string; remark: string; table: Table }[]
}

export interface ReportOptions extends CompareOptions {
  pairs?: PairFamily
  /** As it stands in a sentence. */
  metric?: string
  /** Where the numbers came from. They go ahead of the tests' own notes. */
  notes: string[]
  label?: Labeller
}

/** A table leaves the screen alone, so it takes the notes along. CSV has them as fields. */
export function sectionOf(
  { title, remark = '', name, stub, columns, rows }: TestTable,
  reportNotes: string[],
  cautions: string[] = [],
): ComparisonReport['sections'][number] {
  const notes = [remark, ...reportNotes].filter(Boolean)
  const facts = { notes: notes.join(' '), cautions: cautions.join(' ') }
  const table: Table = {
    caption: `${title}.`,
    label: `tab:${name}`,
    stub: { row: stub },
    columns,
    groups: [{ heading: '', detail: '', rows: rows.map((row) => ({ ...row, marks: [], facts })) }],
    decimals: 3,
    bestMeans: null,
    cautions,
    notes,
    footnotes: [],
  }
  return { name, title, remark, table }
}

/** `all` is the comparison of the `scores`, with every pair tested. */
export function rankReport(
  scores: ScoreTable,
  all: RankComparison,
  options: ReportOptions,
): ComparisonReport {
  const { label = (method) => method } = options
  const tested = testedPairs(all.pairs, leadersOf(all), options, (control) =>
    controlPairs(scores, { ...options, control }),
  )
  const comparison = { ...all, pairs: tested.decisive }
  const notes = [...options.notes, ...rankNotes(comparison)]
  const [gaps, cautions] = [gapSentences(all), all.cautions ?? []]
  const conclusion = rankConclusion(comparison, tested.control)
  const tables = [
    rankTable(all, label),
    omnibusTable(all),
    pairTable('Wilcoxon signed-rank tests', tested, {}, label),
  ]
  return {
    verdict: rankVerdict(comparison, tested.control, options.metric),
    conclusion,
    gaps,
    cautions,
    notes,
    sections:
      all.ranks.length === 0
        ? []
        : tables.map((table) => sectionOf(table, [conclusion, ...notes], cautions)),
  }
}
