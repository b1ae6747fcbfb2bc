// Compares an experiment's methods: by ranks across data sets, or by folds on a single one.
import { meanAndSd, sum } from '#core/base/math'
import { counted, inQuotes, listed, quoted } from '#core/base/text'
import { schemeOn, type Scheme } from '#core/experiment/plan/scheme'
import { methodLabel } from '#core/experiment/results/lookup'
import { summarise } from '#core/experiment/results/summarise'
import type { Cell, ExperimentResults } from '#core/experiment/results/types'
import {
  atOptions,
  metricById,
  metricInText,
  metricLabel,
  type MetricId,
} from '#core/metrics/catalogue'
import { compareRanks } from '#core/metrics/stats/compare'
import { compareFolds } from '#core/metrics/stats/resampled-t'
import type { FoldPair, Gap, RankComparison, ScoreTable } from '#core/metrics/stats/types'
import { averagingOn, notesOnMetric, type Averaging } from '../averaging'
import { describeScope, positiveClassNote } from '../describe'
import { cautionParagraphs, originsOf } from '../origin'
import { stampedTable, TO_BE_STAMPED } from '../stamp'
import { arranged } from '../tables/layouts/arrange'
import { importedNames } from '../tables/layouts/imported'
import { entryOf } from '../tables/metric-table'
import { formatNumber, type Table } from '../tables/table'
import { lensSentences } from '../wording/lens'
import { rankReport, sectionOf, type ComparisonReport } from './comparison'
import { testedPairs, type PairFamily, type TestedPairs } from './pair-family'
import { pairTable, type Labeller } from './test-tables'
import { leadSentence, significanceSentence, whyNoVerdict } from './verdict'
import { describeGap, namesOf, pairVerdict } from './wording'

export interface ExperimentComparison {
  /** One for which higher or lower is better. */
  metric: MetricId
  ibaAlpha: number
  averaging: Averaging
  control?: string
  /** All pairs, unless it is given. */
  pairs?: PairFamily
  /** The position of one data set, to test on its folds in place of ranking across all. */
  dataset?: number
}

/** Equal means can differ in their last bit with the order of the folds, which is no win. */
const settled = (value: number): number => Number(value.toFixed(12))

/** The rank tests see through rounding error by a value's size, which a mean of 0 lacks. */
const zeroed = (value: number): number => (settled(value) === 0 ? 0 : value)

const isLowerBetter = (metric: MetricId): boolean => metricById(metric).direction === 'lower'

/** The values that the results table shows. */
export function scoreTable(results: ExperimentResults, options: ExperimentComparison): ScoreTable {
  const values = results.datasets.map((): (number | Gap)[] => [])
  for (const cell of results.cells) {
    const averaging = averagingOn(results, cell.dataset, options.averaging)
    const { value } = entryOf(cell, options.metric, null, { ...options, averaging })
    const gap = cell.status === 'done' ? 'undefined' : cell.status
    values[cell.dataset][cell.method] = value === null ? gap : zeroed(value)
  }
  const methods = results.preset.methods.map(({ name }) => name)
  return { datasets: results.datasets.map(({ name }) => name), methods, values }
}

function labellerOf(results: ExperimentResults): Labeller {
  const names = results.preset.methods.map(({ name }) => name)
  return (name) => methodLabel(results, names.indexOf(name))
}

type MetricChoice = Pick<ExperimentComparison, 'metric' | 'averaging'>

/** How many of the cells have a note that concerns this metric. Empty if none has. */
export function notedResults(
  results: ExperimentResults,
  cells: Cell[],
  { metric, averaging }: MetricChoice,
): string[] {
  const noted = cells.filter((cell) => notesOnMetric(results, cell, metric, averaging).length > 0)
  const count = counted(noted.length, 'result has', 'results have')
  return noted.length > 0 ? [`${count} a note in the table of values.`] : []
}

function metricPhrase(options: ExperimentComparison): string {
  return metricInText(options.metric) + atOptions(options.metric, options)
}

function sourceNotes(
  results: ExperimentResults,
  cells: Cell[],
  options: ExperimentComparison,
): string[] {
  const { metric } = options
  const { direction } = metricById(metric)
  const name = metricLabel(metric, options)
  const imported = importedNames(results).map(quoted)
  return [
    `${name}: ${direction} is better.`,
    ...(imported.length > 0 ? [`Imported, not run by Ballast: ${imported.join(', ')}.`] : []),
    ...notedResults(results, cells, options),
  ]
}

function acrossDatasets(
  results: ExperimentResults,
  options: ExperimentComparison,
): ComparisonReport {
  const { metric, averaging, control } = options
  const table = scoreTable(results, options)
  const pooled = table.datasets.filter((_, at) => averagingOn(results, at, averaging) !== averaging)
  const exceptions = pooled.length > 0 ? `, but pooled values on ${listed(pooled.map(quoted))}` : ''
  const basis = averaging === 'mean' ? 'means over the folds' : 'pooled values'
  const notes = [
    ...sourceNotes(results, results.cells, options),
    `Ranks are of unrounded ${basis}${exceptions}.`,
  ]
  const tests = { lowerIsBetter: isLowerBetter(metric), control, pairs: options.pairs }
  const wording = { notes, metric: metricPhrase(options), label: labellerOf(results) }
  return rankReport(table, compareRanks(table, tests), { ...tests, ...wording })
}

/** From the folds' real sizes: in time order, a fold does not train on all the other rows. */
function testToTraining({ datasets }: ExperimentResults, { dataset, folds }: Cell): number {
  const rows = sum(datasets[dataset].summary.classes.map(({ count }) => count))
  let [tested, trained] = [0, 0]
  for (const fold of folds) {
    if (fold.status !== 'done') continue
    const size = sum(fold.assessment.confusion.flat())
    tested += size
    trained += fold.trainingRows ?? rows - size
  }
  return tested / trained
}

function foldConclusion(pairs: FoldPair[], leader: string): string[] {
  const untested = pairs.filter(({ p }) => p === null).length
  const reason =
    'the t-test needs two or more different folds, and a difference that varies between them.'
  if (untested === pairs.length) return [`Nothing can be concluded: ${reason}`]
  return [
    pairVerdict(pairs, leader, 'the corrected resampled t-test'),
    ...(untested > 0 ? [`${counted(untested, 'pair')} could not be tested: ${reason}`] : []),
    'This holds for this data set only: one is too few for a general claim.',
  ]
}

interface MethodFolds {
  cell: Cell
  name: string
  values: (number | null)[]
  /** Null unless every fold is done and the metric is defined on one of them. */
  mean: number | null
}

type FoldOptions = Pick<ExperimentComparison, 'metric' | 'ibaAlpha'>

function methodFolds(
  results: ExperimentResults,
  dataset: number,
  options: FoldOptions,
): MethodFolds[] {
  return results.cells
    .filter((cell) => cell.dataset === dataset)
    .map((cell) => {
      const { folds } = summarise(cell, options.metric, options)
      const values = folds.map((value) => (value === null ? null : settled(value)))
      const mean = cell.status === 'done' ? meanAndSd(values).mean : null
      return { cell, name: results.preset.methods[cell.method].name, values, mean }
    })
}

/** Running one fold again with another seed is no new evidence, so such runs count as their mean. */
function byDistinctFold(
  values: (number | null)[],
  { folds, distinctRepeats }: Scheme,
): (number | null)[] {
  const distinct = folds * distinctRepeats
  if (values.length <= distinct) return values
  return values.slice(0, distinct).map((_, fold) => {
    const { mean } = meanAndSd(values.filter((__, at) => at % distinct === fold))
    return mean === null ? null : settled(mean)
  })
}

/**
 * Corrected resampled t-tests on the data set at this position, among the methods with a result:
 * of all pairs, or of each method `against` one.
 */
export function foldPairs(
  results: ExperimentResults,
  dataset: number,
  options: FoldOptions,
  against?: string,
): FoldPair[] {
  const usable = methodFolds(results, dataset, options).filter(({ mean }) => mean !== null)
  if (usable.length < 2) return []
  const scheme = schemeOn(results.preset.validation, results.datasets[dataset].summary)
  const columns = usable.map(({ values }) => byDistinctFold(values, scheme))
  return compareFolds(
    usable.map(({ name }) => name),
    columns[0].map((_, fold) => columns.map((values) => values[fold])),
    {
      testToTraining: testToTraining(results, usable[0].cell),
      lowerIsBetter: isLowerBetter(options.metric),
      control: against,
    },
  )
}

/** The leaders are those of the results table, whose values may be pooled. */
function foldVerdict(
  results: ExperimentResults,
  dataset: number,
  options: ExperimentComparison,
  { decisive, control }: Pick<TestedPairs<FoldPair>, 'decisive' | 'control'>,
): string {
  const { datasets, methods, values } = scoreTable(results, options)
  const isPending = values[dataset].includes('pending')
  const sign = isLowerBetter(options.metric) ? 1 : -1
  const ranked = values[dataset]
    .flatMap((value, at) =>
      typeof value === 'number' ? { name: methods[at], value: settled(value) } : [],
    )
    .sort((a, b) => sign * (a.value - b.value))
  if (ranked.length < 2) return whyNoVerdict(isPending)
  const best = ranked[0].value
  const leaders = ranked.filter(({ value }) => value === best).map(({ name }) => name)
  const basis = averagingOn(results, dataset, options.averaging)
  const measure = `the best ${basis} ${metricPhrase(options)} (${formatNumber(best, 3)}) on ${inQuotes(datasets[dataset])}`
  const test = "the corrected t-test on this data set's folds"
  const outcomes = decisive.filter(({ p }) => p !== null)
  const names = ranked.map(({ name }) => name)
  return `${leadSentence(leaders, measure, isPending)} ${significanceSentence(leaders, names, { test, outcomes, control })}`
}

function onOneDataset(
  results: ExperimentResults,
  dataset: number,
  options: ExperimentComparison,
): Omit<ComparisonReport, 'cautions'> {
  const all = methodFolds(results, dataset, options)
  const usable = all.flatMap(({ mean, name }) =>
    mean === null ? [] : { name, mean: settled(mean) },
  )
  const gaps = all
    .filter(({ mean }) => mean === null)
    .map(({ name, cell: { status } }) =>
      describeGap(name, status === 'done' ? 'undefined' : status),
    )
    .map((cause) => `${cause}, so it is left out.`)
  const notes = [
    ...sourceNotes(
      results,
      all.map(({ cell }) => cell),
      options,
    ),
    "The t-test pairs the folds' own values, so pooling does not apply. Wins, ties and losses count folds.",
  ]
  if (usable.length < 2) {
    const conclusion = ['Nothing can be compared: that takes two methods with results.', ...gaps]
    const verdict = foldVerdict(results, dataset, options, { decisive: [] })
    return { verdict, conclusion: conclusion.join(' '), gaps, notes, sections: [] }
  }
  const lowerIsBetter = isLowerBetter(options.metric)
  const [best] = usable.toSorted((a, b) => (lowerIsBetter ? a.mean - b.mean : b.mean - a.mean))
  const leaders = usable.filter(({ mean }) => mean === best.mean).map(({ name }) => name)
  const opening = `${namesOf(leaders)} ${leaders.length === 1 ? 'has' : 'share'} the best mean (${formatNumber(best.mean, 3)}).`
  const tested = testedPairs(foldPairs(results, dataset, options), leaders, options, (control) =>
    foldPairs(results, dataset, options, control),
  )
  const findings = foldConclusion(tested.decisive, tested.control ?? best.name)
  const conclusion = [opening, ...findings, ...gaps].join(' ')
  const figures = {
    Difference: ({ difference }: FoldPair) => difference,
    t: ({ t }: FoldPair) => t,
  }
  const table = pairTable('Corrected resampled t-tests', tested, figures, labellerOf(results))
  const verdict = foldVerdict(results, dataset, options, tested)
  return { verdict, conclusion, gaps, notes, sections: [sectionOf(table, [conclusion, ...notes])] }
}

/** With what it is about, and where its numbers came from. */
function stamped(
  table: Table,
  title: string,
  source: ExperimentResults,
  options: ExperimentComparison,
): Table {
  const { metric, ibaAlpha } = options
  const facts = { metric, iba_alpha: ibaAlpha, validation: TO_BE_STAMPED, seed: source.preset.seed }
  const groups = table.groups.map((group) => ({
    ...group,
    rows: group.rows.map((row) => ({ ...row, facts: { ...facts, ...row.facts } })),
  }))
  const caption = `${title}: ${metricLabel(metric, options)} ${describeScope(source)}.`
  const label = `${table.label}-experiment-${source.entry.id}-${metric}`
  const notes = [...table.notes, positiveClassNote(source)]
  return stampedTable({ ...table, caption, label, groups, notes }, source)
}

export function experimentReport(
  results: ExperimentResults,
  options: ExperimentComparison,
): ComparisonReport {
  const dataset = results.datasets.length === 1 ? 0 : options.dataset
  const report =
    dataset === undefined
      ? acrossDatasets(results, options)
      : onOneDataset(results, dataset, options)
  const { methods } = results.preset
  const source = dataset === undefined ? results : arranged(results, [dataset], [...methods.keys()])
  const alone = `${inQuotes(methods[0].name)} is the only method, so there is nothing to compare it with.`
  return {
    ...report,
    verdict: methods.length === 1 ? alone : report.verdict,
    notes: [...lensSentences(results.lens), ...report.notes],
    cautions: cautionParagraphs(originsOf(source)),
    sections: report.sections.map((section) => ({
      ...section,
      table: stamped(section.table, section.title, source, options),
    })),
  }
}

export function ranksOn(results: ExperimentResults, options: ExperimentComparison): RankComparison {
  const lowerIsBetter = isLowerBetter(options.metric)
  return compareRanks(scoreTable(results, options), { lowerIsBetter, control: options.control })
}
