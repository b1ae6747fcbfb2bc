import { parsePreset } from '#core/experiment/preset/parse'
import { buildCell, buildImportedCell, type StoredFold } from '#core/experiment/results/cell'
import type { ResultSource } from '#core/experiment/results/lookup'
import type { FoldOutput, ShownMethod } from '#core/experiment/results/types'
import { board } from '../experiments'

export type Fold = Partial<FoldOutput> | 'failed' | 'pending'

export const scored = (
  actual: number[],
  scores: number[],
  threshold = 0.5,
): Partial<FoldOutput> => ({
  actual: Int32Array.from(actual),
  scores: Float64Array.from(scores),
  threshold,
})

/** A fold of ten positive rows and a negative one, with this recall. */
export const withRecall = (recall: number): Partial<FoldOutput> =>
  scored(
    [0, ...Array<number>(10).fill(1)],
    [0, ...Array.from({ length: 10 }, (_, row) => Number(row < Math.round(recall * 10)))],
  )

export const ownMethods = (...methods: object[]): ShownMethod[] =>
  parsePreset({ datasets: ['d.csv'], methods }, 'test').methods

export const trees = (name: string, settings: object = {}): object => ({
  name,
  learner: { id: 'boosted-trees', ...settings },
})

function stored(own: Fold, at: number): StoredFold {
  const place = { repeat: 1, fold: at + 1 }
  if (own === 'pending') return { ...place, status: own }
  if (own === 'failed') return { ...place, status: own, error: 'no reason' }
  const blank = { curves: null, rounds: null, importance: null, choices: {}, notes: [], seconds: 0 }
  const result = { ...blank, rows: new Int32Array(), ...own } as FoldOutput
  return { ...place, status: 'done', result }
}

/** `folds[dataset][method]`. The data sets are d1, d2 and so on, and the last class is positive. */
export function sourceOf(
  methods: ShownMethod[],
  folds: Fold[][][],
  counts: Record<string, number> = { no: 90, yes: 10 },
): ResultSource {
  const base = board([[1, 1, 1, 1]])
  const classes = Object.entries(counts).map(([label, count]) => ({ label, count }))
  const summary = { ...base.datasets[0].summary, classes, positive: classes.at(-1)!.label }
  const cells = folds.flatMap((row, dataset) =>
    row.map((own, method) => {
      const build = 'imported' in methods[method] ? buildImportedCell : buildCell
      return build(dataset, method, own.map(stored), classes.length)
    }),
  )
  const datasets = folds.map((_, at) => ({ name: `d${at + 1}`, summary }))
  return {
    results: { ...base, preset: { ...base.preset, methods }, datasets, cells },
    folds: ({ dataset, method }) => folds[dataset][method].map(stored),
  }
}
