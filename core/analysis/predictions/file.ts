// Scores a file of predictions: each method on each data set by itself.
import { InputError } from '#core/base/errors'
import type { Finding, ScoreDoubt } from '#core/base/findings/finding'
import { checkIbaAlpha } from '#core/metrics/catalogue'
import { fileError } from '#core/read/table'
import type { TextTable } from '#core/read/text-table'
import { holdsManyClasses, scoreClasses, type ScoredClasses } from './classes'
import { checkShape, partsBy, readPredictionColumns } from './columns'
import { scoreTwoClasses, type ScoredPredictions, type ScoringOptions } from './sides'
import { withOneSpelling } from './spellings'

/** `dataset` and `method` are null where the file has no such column. */
export type ScoredPart = { dataset: string | null; method: string | null } & (
  ScoredPredictions | ScoredClasses
)

export interface ScoredFile {
  /** By Ballast's best guess, where there are doubts. */
  results: ScoredPart[]
  doubts: ScoreDoubt[]
}

function scoreDataset(
  fileName: string,
  { name: dataset, table }: { name: string | null; table: TextTable },
  options: ScoringOptions,
): ScoredFile {
  const spelled = withOneSpelling(table)
  const parts = partsBy(spelled.table, 'method')
  const methods = parts.map((part) => readPredictionColumns(fileName, part.table))
  const isMany = options.positive === undefined && methods.some(holdsManyClasses)
  if (isMany && options.threshold !== undefined) {
    throw fileError(
      fileName,
      'a threshold cannot decide between more than two classes. Leave out --threshold, or set one label against the rest with --positive.',
    )
  }
  const { results, doubts } = isMany
    ? { results: methods.map((own) => scoreClasses(fileName, own, options)), doubts: [] }
    : scoreTwoClasses(fileName, methods, options)
  return {
    results: results.map((own, at) => ({
      dataset,
      method: parts[at].name,
      ...own,
      notes: [...spelled.notes, ...own.notes],
    })),
    doubts,
  }
}

function on(dataset: string | null, { answers, ...finding }: ScoreDoubt): ScoreDoubt {
  return { code: 'scores-of', dataset: dataset ?? '', finding: finding as Finding, answers }
}

/** Every metric of a table with the column `actual`, and predictions, scores or both. */
export function scorePredictions(
  fileName: string,
  table: TextTable,
  options: ScoringOptions,
): ScoredFile {
  checkIbaAlpha(options.ibaAlpha)
  if (options.threshold !== undefined && !Number.isFinite(options.threshold)) {
    throw new InputError(`The threshold must be a finite number, not ${options.threshold}.`)
  }
  checkShape(fileName, table)
  const datasets = partsBy(table, 'dataset')
  const scored = datasets.map((dataset) => scoreDataset(fileName, dataset, options))
  return {
    results: scored.flatMap(({ results }) => results),
    doubts: scored.flatMap(({ doubts }, at) =>
      datasets.length > 1 ? doubts.map((doubt) => on(datasets[at].name, doubt)) : doubts,
    ),
  }
}
