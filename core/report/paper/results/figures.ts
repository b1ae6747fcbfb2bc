// Which figures a paper has: a handful, however many data sets there are.
import { InputError } from '#core/base/errors'
import { named } from '#core/base/prose'
import { joinedByAnd } from '#core/base/text'
import type { ResultSource } from '#core/experiment/results/lookup'
import type { ExperimentResults } from '#core/experiment/results/types'
import { metricInText, type MetricId } from '#core/metrics/catalogue'
import { figureKind, figureOf } from '#core/report/figures/catalogue'
import type { FigureRequest } from '#core/report/figures/request'
import type { PaperOptions } from '../options'
import { mention, text, type Block, type FigureBlock, type Inline } from '../outline'

const MOST_PANELS = 3
/** More curves than this in one panel cannot be told apart. */
const MOST_CURVES = 10
const MOST_METHODS_IN_NARROW_FIGURE = 6

/** The set-up tells once what the fits noted. Under every figure, that would bury the caption. */
function withoutFitNotes(source: ResultSource): ResultSource {
  const cells = source.results.cells.map((cell) => ({
    ...cell,
    notes: cell.notes.filter(({ code }) => code !== 'in-folds'),
  }))
  return { results: { ...source.results, cells }, folds: (cell) => source.folds(cell) }
}

/** Null where the experiment has nothing to draw for it. */
function figureBlock(source: ResultSource, request: FigureRequest): FigureBlock | null {
  const { results } = source
  try {
    // The caption beside it gives its origin. Its cautions stay on it.
    const figure = { ...figureOf(withoutFitNotes(source), request), origin: undefined }
    const isNarrow =
      figure.panels.length === 1 &&
      figure.panels[0].kind !== 'ranks' &&
      results.preset.methods.length <= MOST_METHODS_IN_NARROW_FIGURE
    const name = [request.kind, request.metric].filter(Boolean).join('-')
    return { kind: 'figure', name, figure, width: isNarrow ? 'one-column' : 'two-column' }
  } catch (error) {
    if (error instanceof InputError) return null
    throw error
  }
}

/** The critical-difference diagrams, where there are enough data sets for them to tell anything. */
export function rankBlocks(
  source: ResultSource,
  { ibaAlpha, averaging }: PaperOptions,
  metrics: MetricId[],
): Block[] {
  const kind = 'critical-difference'
  if (!figureKind(kind).isDefault?.(source.results)) return []
  const drawn = metrics.flatMap((metric) => {
    const block = figureBlock(source, { kind, metric, ibaAlpha, averaging })
    return block ? { block, name: metricInText(metric) } : []
  })
  if (drawn.length === 0) return []
  const blocks = drawn.map(({ block }) => block)
  const names = joinedByAnd(drawn.map(({ name }) => name))
  const meaning = ` ${blocks.length === 1 ? 'shows' : 'show'} the mean ranks for ${names} with Nemenyi’s critical difference, which rests on the ranks alone and so need not agree with the pairwise tests.`
  return [text(mention(...blocks), meaning), ...blocks]
}

/** By a rule that does not look at the scores, so that the choice flatters no method. */
function shownDatasets({ datasets, cells }: ExperimentResults): { shown: number[]; why: string } {
  const finished = [
    ...new Set(cells.flatMap((cell) => (cell.status === 'done' ? cell.dataset : []))),
  ]
  if (finished.length <= MOST_PANELS) return { shown: finished, why: '' }
  const ratio = (at: number): number => datasets[at].summary.imbalanceRatio
  const sorted = finished.toSorted((a, b) => ratio(a) - ratio(b))
  const shown = [0, Math.floor((sorted.length - 1) / 2), sorted.length - 1].map((at) => sorted[at])
  const names = joinedByAnd(shown.map((at) => named(datasets[at].name)))
  const among = finished.length < datasets.length ? ' among those with results' : ''
  return {
    shown,
    why: `We look more closely at ${names}, the data sets with the lowest, the median and the highest imbalance ratio${among}.`,
  }
}

export function detailBlocks(
  source: ResultSource,
  options: PaperOptions,
  metric: MetricId,
): Block[] {
  const { results } = source
  const { shown: datasets, why } = shownDatasets(results)
  if (datasets.length === 0) return []
  const measure = { datasets, metric, ibaAlpha: options.ibaAlpha }
  const name = metricInText(metric)
  // It takes two panels and a note for each data set, so the middle one stands for all.
  const middle = datasets[(datasets.length - 1) >> 1]
  const where = datasets.length > 1 ? ` on ${named(results.datasets[middle].name)}` : ''
  const curves: [FigureRequest, string][] = [
    [{ kind: 'roc', datasets }, 'shows the ROC curves'],
    [{ kind: 'precision-recall', datasets }, 'gives the precision-recall curves'],
    [
      { kind: 'convergence', datasets: [middle] },
      `follows the boosted models over their rounds of training${where}`,
    ],
  ]
  const wanted: [FigureRequest, string][] = [
    [{ kind: 'boxes', ...measure }, `shows how ${name} varies over the test folds`],
    [
      { kind: 'sweep', ...measure, averaging: options.averaging },
      `plots ${name} against the parameter that was varied`,
    ],
    ...(results.preset.methods.length <= MOST_CURVES ? curves : []),
  ]
  const drawn = wanted.flatMap(([request, does]) => {
    const block = figureBlock(source, request)
    return block ? { block, does } : []
  })
  if (drawn.length === 0) return []
  const runs = drawn.flatMap(({ block, does }, at): Inline[] => [
    at > 0 || why ? ' ' : '',
    mention(block),
    ` ${does}.`,
  ])
  return [text(why, ...runs), ...drawn.map(({ block }) => block)]
}
