// Compares an experiment's methods: by ranks across data sets, or by folds on a single one.
import { meanAndSd, sum } from '#core/base/math'
import { counted, listed, quoted } from '#core/base/text'
import { schemeOn, type Scheme } from '#core/experiment/plan/scheme'
import { methodLabel } from '#core/experiment/results/lookup'
import { summarise } from '#core/experiment/results/summarise'
import type { Cell, ExperimentResults } from '#core/experiment/results/types'
import { metricById, metricLabel, type MetricId } from '#core/metrics/catalogue'
import { compareRanks } from '#core/metrics/stats/compare'
import { compareFolds } from '#core/metrics/stats/resampled-t'
import type { FoldPair, Gap, RankComparison, ScoreTable } from '#core/metrics/stats/types'
import { averagingOn, cellNotes, type Averaging } from '../averaging'
import { cautionParagraphs, originsOf } from '../origin'
import { importedNames } from '../tables/layouts/imported'
import { entryOf } from '../tables/metric-table'
import { formatNumber } from '../tables/table'
import { lensSentences } from '../wording/lens'
import { foldSection, rankReport, type ComparisonReport, type Labeller } from './comparison'
import { describeGap, namesOf, pairVerdict } from './wording'

export interface ExperimentComparison {
  /** One for which higher or lower is better. */
  metric: MetricId
  ibaAlpha: number
  averaging: Averaging
  control?: string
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

function sourceNotes(
  results: ExperimentResults,
  cells: Cell[],
  options: ExperimentComparison,
): string[] {
  const { metric, averaging } = options
  const { direction } = metricById(metric)
  const name = metricLabel(metric, options)
  const qualified = cells.filter((cell) => cellNotes(results, cell, averaging).length > 0)
  const imported = importedNames(results).map(quoted)
  const count = counted(qualified.length, 'result has', 'results have')
  return [
    ...lensSentences(results.lens),
    `${name}: ${direction} is better.`,
    ...(imported.length > 0 ? [`Imported, not run by Ballast: ${imported.join(', ')}.`] : []),
    ...(qualified.length > 0 ? [`${count} a note in the results table.`] : []),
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
  const comparison = compareRanks(table, { lowerIsBetter: isLowerBetter(metric), control })
  return rankReport(comparison, notes, labellerOf(results))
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

function foldVerdict(pairs: FoldPair[], leader: string): string[] {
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

/** Corrected resampled t-tests on the data set at this position, among the methods with a result. */
export function foldPairs(
  results: ExperimentResults,
  dataset: number,
  options: FoldOptions,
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
    },
  )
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
    return { conclusion: conclusion.join(' '), notes, sections: [] }
  }
  const lowerIsBetter = isLowerBetter(options.metric)
  const pairs = foldPairs(results, dataset, options)
  const [best] = usable.toSorted((a, b) => (lowerIsBetter ? a.mean - b.mean : b.mean - a.mean))
  const leaders = usable.filter(({ mean }) => mean === best.mean).map(({ name }) => name)
  const opening = `${namesOf(leaders)} ${leaders.length === 1 ? 'has' : 'share'} the best mean (${formatNumber(best.mean, 3)}).`
  const conclusion = [opening, ...foldVerdict(pairs, best.name), ...gaps].join(' ')
  const sections = [foldSection(pairs, labellerOf(results))]
  return { conclusion, notes, sections }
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
  const origins = originsOf(results, dataset === undefined ? undefined : [dataset])
  return { ...report, cautions: cautionParagraphs(origins) }
}

export function ranksOn(results: ExperimentResults, options: ExperimentComparison): RankComparison {
  const lowerIsBetter = isLowerBetter(options.metric)
  return compareRanks(scoreTable(results, options), { lowerIsBetter, control: options.control })
}
