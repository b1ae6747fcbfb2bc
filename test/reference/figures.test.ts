import { describe, expect, it } from 'vitest'
import { boxOf } from '#core/report/figures/kinds/boxes'
import { areaUnder, precisionRecallSteps, rocCurve, sortScores } from '#core/metrics/score-curves'
import reference from './values/figures.json'

const near = (values: number[]) => values.map((value) => expect.closeTo(value, 12))

describe.each(reference.curves)('curves against scikit-learn: $name', (set) => {
  const stride = set.scores.length / set.actual.length
  const part = (start: number, end: number) => ({
    actual: Int32Array.from(set.actual.slice(start, end)),
    scores: Float64Array.from(set.scores.slice(start * stride, end * stride)),
  })
  const scores = sortScores([part(0, 17), part(17, Infinity)], set.classCount, set.label)

  it('has the same ROC curve', () => {
    const curve = rocCurve(scores)
    expect([[...curve.x], [...curve.y]]).toEqual([near(set.fpr), near(set.tpr)])
    expect(areaUnder(curve, 'line')).toBeCloseTo(set.auc, 12)
  })

  it('has the same precision-recall curve', () => {
    const curve = precisionRecallSteps(scores)
    // scikit-learn's runs from full recall down, and ends in a point that no threshold gives.
    const precision = set.precision.toReversed().slice(1)
    expect([...curve.x]).toEqual(near(set.recall.toReversed()))
    expect([...curve.y]).toEqual(near([...precision, set.precision[0]]))
    expect(areaUnder(curve, 'step')).toBeCloseTo(set.averagePrecision, 12)
  })
})

it.each(reference.boxes)("has NumPy's quartiles of $values.length values", (set) => {
  const { q1, median, q3 } = boxOf(set.values)
  expect([q1, median, q3]).toEqual(near(set.quartiles))
})
