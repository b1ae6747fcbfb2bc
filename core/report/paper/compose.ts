// From an experiment to the outline of its paper.
import type { ResultSource } from '#core/experiment/results/lookup'
import { subsetSentences } from '../wording/subset'
import { gapSentences, importSentences } from './caveats'
import type { PaperOptions } from './options'
import { mention, text, type Block, type Outline } from './outline'
import { detailBlocks, rankBlocks } from './results/figures'
import { choicesSupplement, performanceBlocks, tableBlocks } from './results/tables'
import { comparisonOn, testedMetrics } from './results/tests'
import type { SetupFacts } from './setup/facts'
import { experimentalSetup } from './setup/setup'

function section(heading: string, blocks: Block[]): Block[] {
  return blocks.length > 0 ? [{ kind: 'heading', text: heading }, ...blocks] : []
}

export function composePaper(
  source: ResultSource,
  options: PaperOptions,
  record: Pick<SetupFacts, 'appVersion' | 'headers'>,
): Outline {
  const { results } = source
  const tested =
    results.preset.methods.length > 1 ? testedMetrics(options.metrics, options.mainMetric) : []
  const control = options.control ?? undefined
  // The results' decimals would give a ratio such as 129.438, and turned round it is too wide.
  const summaryOptions = { ...options, decimals: 2, transpose: false }
  const summary = tableBlocks(results, summaryOptions, 'summary', 'datasets')
  const subject = results.datasets.length === 1 ? 'data set' : 'data sets'
  const caveats = [
    ...subsetSentences(results),
    ...gapSentences(results),
    ...importSentences(results),
  ]
  const comparisons = tested.map((metric) => comparisonOn(results, options, metric))
  const choices = choicesSupplement(results)
  return {
    title: results.entry.name,
    setup: experimentalSetup({ ...options, ...record, results, tested, control }),
    data: [text(mention(...summary), ` summarises the ${subject}.`), ...summary],
    results: [
      ...(caveats.length > 0 ? [text(caveats.join(' '))] : []),
      ...section('Predictive performance', [
        ...performanceBlocks(results, options),
        ...choices.blocks,
      ]),
      ...section('Statistical comparison', [
        ...comparisons.flatMap(({ blocks }) => blocks),
        ...rankBlocks(source, options, tested),
      ]),
      ...section(
        'Behaviour of the methods',
        detailBlocks(source, options, options.mainMetric ?? tested[0] ?? options.metrics[0]),
      ),
    ],
    supplement: [...comparisons, choices].flatMap(({ supplement }) => supplement),
  }
}
