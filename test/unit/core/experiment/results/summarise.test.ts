import { describe, expect, it } from 'vitest'
import { METRICS } from '#core/metrics/catalogue'
import { averagingNotes, summarise } from '#core/experiment/results/summarise'
import { factOf } from '#core/report/wording/findings'
import { cellOf, withCounts } from './cells'

const options = { ibaAlpha: 0.1 }
const perfect = withCounts(1, 0, 0, 9)
const silent = withCounts(0, 1, 0, 9)

describe('averaging over folds', () => {
  it('leaves the three empty folds of 7 positives in 10 folds out of every mean', () => {
    const empty = withCounts(0, 0, 5, 5)
    const cell = cellOf([...new Array(7).fill(perfect), empty, empty, empty])
    for (const { id } of METRICS) {
      const { defined, folds } = summarise(cell, id, options)
      expect([id, defined, folds.slice(7)]).toEqual([id, 7, [null, null, null]])
    }
    expect(summarise(cell, 'specificity', options)).toMatchObject({ mean: 1, pooled: 78 / 93 })
    expect(averagingNotes(cell).map(factOf)).toEqual([
      expect.stringMatching(/^7 of 10 folds are defined/),
    ])
  })

  it('leaves out a fold without negative rows too', () => {
    const cell = cellOf([perfect, withCounts(1, 1, 0, 0)])
    expect(summarise(cell, 'recall', options)).toMatchObject({ folds: [1, null], pooled: 2 / 3 })
    expect(averagingNotes(cell).map(factOf)).toEqual([
      expect.stringMatching(/^1 of 2 folds is defined/),
    ])
  })

  it.each(['precision', 'mcc'] as const)('counts a silent fold as %s 0, with a note', (id) => {
    const cell = cellOf([perfect, silent])
    expect(summarise(cell, id, options)).toMatchObject({ mean: 0.5, defined: 2, folds: [1, 0] })
    expect(averagingNotes(cell).map(factOf)).toEqual([
      expect.stringMatching(/^Nothing .* 1 of 2 folds/),
    ])
  })

  it('counts a fold predicted all positive as MCC 0, with a note', () => {
    const cell = cellOf([perfect, withCounts(1, 0, 9, 0)])
    expect(summarise(cell, 'mcc', options).folds).toEqual([1, 0])
    expect(averagingNotes(cell).map(factOf)).toEqual([
      expect.stringMatching(/^Every row .* 1 of 2 folds/),
    ])
  })

  it('leaves pooled precision undefined when every fold is silent', () => {
    const summary = summarise(cellOf([silent, silent]), 'precision', options)
    expect(summary).toMatchObject({ mean: 0, pooled: null })
  })

  it('skips failed and pending folds, and gives no sd for one fold', () => {
    const cell = cellOf(['failed', withCounts(3, 1, 0, 9), 'pending'])
    expect(summarise(cell, 'precision', options)).toEqual({
      mean: 1,
      sd: null,
      defined: 1,
      pooled: 1,
      folds: [null, 1, null],
    })
    expect(averagingNotes(cell).map(factOf)).toEqual([])
  })

  it('has no value before any fold has finished', () => {
    const summary = summarise(cellOf(['pending']), 'mcc', options)
    expect(summary).toEqual({ mean: null, sd: null, defined: 0, pooled: null, folds: [null] })
  })

  it('gives equal folds an sd of exactly 0', () => {
    const cell = cellOf(new Array(10).fill(withCounts(1, 9, 0, 9)))
    expect(summarise(cell, 'recall', options)).toMatchObject({ mean: 0.1, sd: 0 })
  })

  it('follows α in the mean and the pooled value', () => {
    const summary = summarise(cellOf([withCounts(1, 1, 0, 4)]), 'iba', { ibaAlpha: -1 })
    expect(summary).toMatchObject({ mean: 0.75, pooled: 0.75 })
  })
})
