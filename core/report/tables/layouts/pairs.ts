import { listed } from '#core/base/text'
import type { ExperimentResults } from '#core/experiment/results/types'
import { metricById, type MetricId } from '#core/metrics/catalogue'
import { LEVEL, type FoldPair, type Pair } from '#core/metrics/stats/types'
import { foldPairs, notedResults } from '#core/report/comparison/experiment'
import { NO_VERDICT, pEntry, statisticEntry, testColumn } from '#core/report/comparison/test-tables'
import { pairCaveats } from '#core/report/comparison/wording'
import { describeScope, positiveClassNote } from '#core/report/describe'
import { TO_BE_STAMPED } from '#core/report/stamp'
import { metricNotes } from '../metric-notes'
import {
  METHOD_STUB,
  plainEntry,
  type Column,
  type Entry,
  type Row,
  type TableDraft,
} from '../table'
import type { TableOptions } from '../table-options'
import { withMethodsInOrder } from './arrange'
import { importedFootnotes, importedMarks, importedNames } from './imported'
import { gapNotes, isRanked, standingOn } from './standing'

const FIGURE_DECIMALS = 3

function verdict({ a, better }: Pair): Entry {
  if (better === null) return NO_VERDICT
  return plainEntry(better === a ? 'better' : 'worse')
}

function entriesOf(pair: Pair | FoldPair, results: ExperimentResults): Entry[] {
  return [
    { ...plainEntry(pair.b), marks: importedMarks(results, pair.b) },
    ...[pair.wins, pair.ties, pair.losses].map((count) => plainEntry(count, 0)),
    ...('t' in pair ? [statisticEntry(pair.difference), statisticEntry(pair.t)] : []),
    pEntry(pair.p),
    pEntry(pair.pHolm),
    verdict(pair),
  ]
}

interface Tests {
  name: string
  pairs: Pair[]
  columns: Column[]
  notes: string[]
}

function onOneDataset(results: ExperimentResults, metric: MetricId, options: TableOptions): Tests {
  const pairs = isRanked(metric) ? foldPairs(results, 0, { ...options, metric }) : []
  const absent = results.preset.methods
    .map(({ name }) => name)
    .filter((name) => !pairs.some(({ a, b }) => a === name || b === name))
  return {
    name: 'Corrected resampled t-tests',
    pairs,
    columns: [testColumn('difference', 'Difference'), testColumn('t', 't')],
    notes: [
      "The tests pair the folds' own values. Wins, ties and losses count folds, and the difference is their mean.",
      ...metricNotes(results, { ...options, metrics: [metric], perClass: false }).slice(1),
      ...(pairs.some(({ p }) => p === null)
        ? ['A test needs two or more folds, and a difference that varies between them.']
        : []),
      ...(absent.length > 0 ? [`Not tested, for want of values to pair: ${listed(absent)}.`] : []),
    ],
  }
}

function acrossDatasets(
  results: ExperimentResults,
  metric: MetricId,
  options: TableOptions,
): Tests {
  const standing = standingOn(results, metric, options)
  return {
    name: 'Wilcoxon signed-rank tests',
    pairs: standing.pairs,
    columns: [],
    notes: [
      ...metricNotes(results, { ...options, metrics: [metric], sd: false, perClass: false }),
      'Wins, ties and losses count data sets.',
      ...pairCaveats(standing),
      ...gapNotes(standing),
    ],
  }
}

/** Every pair of methods on one metric, tested as on the Compare tab. */
export function pairsTable(
  asRun: ExperimentResults,
  metric: MetricId,
  chosen: TableOptions,
): TableDraft {
  const options = { ...chosen, control: null }
  const ranks = options.order === 'rank' ? standingOn(asRun, metric, options).ranks : []
  const results = withMethodsInOrder(asRun, options.order, ranks)
  const { entry, preset, datasets, cells } = results
  const tests = (datasets.length === 1 ? onOneDataset : acrossDatasets)(results, metric, options)
  const notes = [
    ...tests.notes,
    positiveClassNote(results),
    ...notedResults(results, cells, { ...options, metric }),
  ]
  const facts = {
    metric,
    test: tests.name,
    iba_alpha: options.ibaAlpha,
    validation: TO_BE_STAMPED,
    seed: preset.seed,
    imported: importedNames(results).join('; '),
    notes: notes.join(' '),
  }
  const rows = tests.pairs.map((pair): Row => ({
    heading: pair.a,
    entries: entriesOf(pair, results),
    marks: importedMarks(results, pair.a),
    facts,
  }))
  return {
    caption: `${tests.name} of ${metricById(metric).label} ${describeScope(results)}.`,
    label: `tab:experiment-${entry.id}-pairs-${metric}`,
    stub: { row: METHOD_STUB },
    columns: [
      testColumn('against', 'Against', true),
      ...['Wins', 'Ties', 'Losses'].map((heading) => testColumn(heading.toLowerCase(), heading)),
      ...tests.columns,
      testColumn('p', 'p'),
      testColumn('p_holm', 'Holm p'),
      testColumn('verdict', 'Verdict', true),
    ],
    groups: [{ heading: '', detail: '', rows }],
    decimals: FIGURE_DECIMALS,
    bestMeans: null,
    notes: [
      `Each row is from the side of its first method. p is two-sided, Holm p is adjusted over all pairs, and a verdict is given where it is below ${LEVEL}.`,
      ...notes,
    ],
    footnotes: importedFootnotes(results),
  }
}
