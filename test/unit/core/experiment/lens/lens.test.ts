import { describe, expect, it } from 'vitest'
import { thresholdScores } from '#core/experiment/lens/threshold-scores'
import { cellThrough, foldsThrough } from '#core/experiment/lens/through-lens'
import type { Lens, ShownMethod } from '#core/experiment/results/types'
import { countsOf } from '#core/metrics/counts'
import { figureOf } from '#core/report/figures/catalogue'
import type { PlotPanel } from '#core/report/figures/figure'
import { ThresholdReport } from '#core/report/threshold-report'
import { factOf } from '#core/report/wording/findings'
import { ownMethods, scored, sourceOf, trees, type Fold } from '../../report/figures/sources'

const OWN = ownMethods(trees('A'))
const IMPORTED: ShownMethod[] = [{ name: 'Mine', imported: true }]

/** Each fold chose its own threshold, and a row of each ties with it. */
const FOLDS = [
  scored([1, 1, 0, 0, 0], [0.9, 0.5, 0.6, 0.2, 0.1], 0.5),
  scored([1, 1, 0, 0, 0], [0.8, 0.4, 0.3, 0.2, 0.1], 0.3),
]

function seen(lens: Lens, folds: Fold[], methods = OWN, counts?: Record<string, number>) {
  const source = sourceOf(methods, [[folds]], counts)
  const [cell] = source.results.cells
  const classCount = source.results.datasets[0].summary.classes.length
  return { asRun: cell, cell: cellThrough(lens, cell, source.folds(cell), classCount) }
}

const countsThrough = (...given: Parameters<typeof seen>) =>
  countsOf(seen(...given).cell.pooled!.confusion)

describe('a swap', () => {
  const swap = { swapPositive: true }

  it('keeps every prediction, also of a score that ties with its fold’s threshold', () => {
    expect(countsThrough({}, FOLDS)).toEqual({ tp: 3, fn: 1, fp: 1, tn: 5 })
    expect(countsThrough(swap, FOLDS)).toEqual({ tp: 5, fn: 1, fp: 1, tn: 3 })
  })

  it('keeps apart scores that 1 − score would merge', () => {
    const folds = [scored([0, 1, 0, 1], [1e-40, 1e-30, 1e-20, 0.9])]
    const { asRun, cell } = seen(swap, folds)
    // From the lowest score up, the new positives come first and third.
    expect(cell.pooled!.averagePrecision).toBeCloseTo((1 + 2 / 3) / 2, 12)
    expect(cell.pooled).toMatchObject({
      auc: 0.75,
      measures: { logLoss: asRun.pooled!.measures.logLoss },
    })
    const source = sourceOf(OWN, [[folds]])
    const swapped = {
      results: { ...source.results, cells: [cell], lens: swap },
      folds: () => foldsThrough(swap, source.folds(cell), 2),
    }
    expect(figureOf(swapped, { kind: 'roc' })).toMatchObject({
      legend: [{ label: 'A, pooled AUC 0.750' }],
      stamp: 'Positive class swapped',
    })
  })
})

describe('another threshold', () => {
  it('replaces each fold’s own, and a swap then changes no prediction', () => {
    expect(countsThrough({ threshold: 0.2 }, FOLDS)).toEqual({ tp: 4, fn: 0, fp: 2, tn: 4 })
    const both = { threshold: 0.2, swapPositive: true }
    expect(countsThrough(both, FOLDS)).toEqual({ tp: 4, fn: 2, fp: 0, tn: 4 })
  })

  it('applies to imported scores, and leaves imported labels with a note', () => {
    const predicted = Int32Array.from([1, 0, 0])
    const withScores = { ...scored([1, 1, 0], [0.9, 0.4, 0.1], NaN), predicted }
    expect(countsThrough({ threshold: 0.2 }, [withScores], IMPORTED).tp).toBe(2)
    const labels = { ...scored([1, 1, 0], [], NaN), predicted }
    const { cell } = seen({ threshold: 0.2, swapPositive: true }, [labels], IMPORTED)
    expect(countsOf(cell.pooled!.confusion)).toEqual({ tp: 1, fn: 0, fp: 1, tn: 1 })
    expect(cell.notes.map(factOf).at(-1)).toContain('labels are kept')
  })

  it('leaves failures, and more than two classes, as they are', () => {
    const lens = { threshold: 0.1, swapPositive: true }
    expect(seen(lens, [FOLDS[0], 'failed']).cell.status).toBe('failed')
    const three = scored([0, 1, 2], [0.8, 0.1, 0.1, 0.6, 0.3, 0.1, 0.1, 0.2, 0.7])
    const { asRun, cell } = seen(lens, [three], OWN, { a: 5, b: 5, c: 5 })
    expect(cell.pooled).toEqual(asRun.pooled)
    expect(cell.notes.map(factOf).at(-1)).toContain('as it was run')
  })
})

describe.each([false, true])('the Threshold tab, swapped: %s', (swapPositive) => {
  const folds = [...FOLDS, scored([0, 0], [0.2, 0.7])]
  const { results, folds: stored } = sourceOf(OWN, [[folds]])
  const [cell] = results.cells
  const report = new ThresholdReport(results, cell, thresholdScores(stored(cell))!, swapPositive)

  it('counts as the other tabs do, at ties and at both ends', () => {
    for (const threshold of [0, 0.1, 0.2, 0.25, 0.5, 0.9, 1]) {
      expect(countsOf(report.confusion(threshold))).toEqual(
        countsThrough({ threshold, swapPositive }, folds),
      )
    }
  })

  it('moves the point and the metrics, and labels both as exploration', () => {
    // Above 0.45 are 3 of the 4 "yes" rows, and 2 of the 8 "no" rows.
    const { panels, stamp } = report.figure(0.45)
    expect((panels[0] as PlotPanel).highlights![1]).toEqual({ x: 0.25, y: 0.75 })
    expect((panels[1] as PlotPanel).highlights![1].y).toBe(swapPositive ? 6 / 7 : 3 / 5)
    const { groups, caption } = report.table(0.45, { ibaAlpha: 0.1, averaging: 'mean' })
    // The third fold lacks a class, so it is in no mean.
    const recall = swapPositive ? (2 / 3 + 1) / 2 : (1 + 1 / 2) / 2
    expect(groups[0].rows[1].entries[0].value).toBeCloseTo(recall, 12)
    for (const text of [stamp, caption]) expect(text).toContain('Exploration: threshold 0.45')
  })
})
