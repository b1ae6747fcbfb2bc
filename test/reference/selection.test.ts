import { describe, expect, it } from 'vitest'
import { figureOf } from '#core/report/figures/catalogue'
import type { PlotPanel } from '#core/report/figures/figure'
import { calibrate, fitCalibrator, thresholdBefore } from '#core/experiment/selection/calibration'
import { chooseThreshold } from '#core/experiment/selection/threshold'
import type { ThresholdRule } from '#core/experiment/selection/types'
import { ownMethods, scored as foldOf, sourceOf, trees } from '../unit/core/report/figures/sources'
import reference from './values/selection.json'

const probes = Float64Array.from(reference.probes)

describe.each(reference.cases)('on $name, against scikit-learn', (peer) => {
  const scored = { actual: Int32Array.from(peer.actual), scores: Float64Array.from(peer.scores) }

  function under(rule: ThresholdRule) {
    const threshold = chooseThreshold(rule, scored)
    const count = (label: number, isFlagged: boolean) =>
      peer.scores.filter((s, row) => peer.actual[row] === label && s > threshold === isFlagged)
        .length
    const [tp, fn, fp, tn] = [count(1, true), count(1, false), count(0, true), count(0, false)]
    return { tp, fn, fp, tpr: tp / (tp + fn), tnr: tn / (tn + fp) }
  }

  it.each([
    ['platt', 4],
    ['isotonic', 12],
  ] as const)('%s calibration gives the same probabilities', (kind, digits) => {
    const calibrated = calibrate(fitCalibrator(kind, scored), probes)
    expect([...calibrated]).toEqual(peer[kind].map((value) => expect.closeTo(value, digits)))
  })

  it.each(['platt', 'isotonic'] as const)('a threshold can be taken back through %s', (kind) => {
    const calibrator = fitCalibrator(kind, scored)
    const before = thresholdBefore(calibrator, 0.37)
    expect(peer[kind].map((value) => value > 0.37)).toEqual(reference.probes.map((s) => s > before))
  })

  it('the reliability diagram of two folds has the same points', () => {
    const folds = [0, 75].map((at) =>
      foldOf(peer.actual.slice(at, at + 75), peer.scores.slice(at, at + 75)),
    )
    const figure = figureOf(sourceOf(ownMethods(trees('A')), [[folds]]), { kind: 'reliability' })
    const [{ x, y }] = (figure.panels[0] as PlotPanel).series
    expect([y, x]).toEqual(
      peer.reliability.map((own) => own.map((value) => expect.closeTo(value, 12))),
    )
  })

  it('each rule finds the best threshold', () => {
    const g = under({ maximise: 'gMean', ibaAlpha: 0 })
    expect(Math.sqrt(g.tpr * g.tnr)).toBeCloseTo(peer.bestGMean, 12)
    const f = under({ maximise: 'f1', ibaAlpha: 0 })
    expect((2 * f.tp) / (2 * f.tp + f.fp + f.fn)).toBeCloseTo(peer.bestF1, 12)
    const i = under({ maximise: 'iba', ibaAlpha: 0.5 })
    expect((1 + 0.5 * (i.tpr - i.tnr)) * i.tpr * i.tnr).toBeCloseTo(peer.bestIba, 12)
    const r = under({ recall: 0.9 })
    expect(r.tpr).toBeGreaterThanOrEqual(0.9)
    expect(r.tnr).toBeCloseTo(peer.specificityAtRecall, 12)
    const c = under({ cost: { falseNegative: 7, falsePositive: 2 } })
    expect(7 * c.fn + 2 * c.fp).toBeCloseTo(peer.leastCost, 9)
  })
})
