import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import type { Settings } from '#core/base/declaration'
import { indices, sum } from '#core/base/math'
import { randomFor } from '#core/base/random'
import { takeColumns } from '#core/data/columns'
import { takeRows } from '#core/data/rows'
import { knn } from '#core/methods/learners/knn'
import type { Learner } from '#core/methods/learners/learner'
import { logistic } from '#core/methods/learners/logistic'
import { naiveBayes } from '#core/methods/learners/naive-bayes'
import { svm } from '#core/methods/learners/svm'
import { fit, labelled, mixedRows, nominal, numeric, times } from '../../../../support/made-up-data'

const FORMS: [string, Learner<any>, Settings][] = [
  ['knn', knn, {}],
  ['knn by distance', knn, { votes: 'distance' }],
  ['naive-bayes', naiveBayes, {}],
  ['logistic', logistic, {}],
  ['RBF svm', svm, {}],
  ['linear svm', svm, { kernel: 'linear' }],
]

describe.each(FORMS)('%s', (_name, learner, form) => {
  it('gives shares on any tiny data, and none to a class without rows', () => {
    const anyCase = fc.record({
      labels: fc.array(fc.nat(3), { maxLength: 8 }).map((rest) => [1, 3, ...rest]),
      kinds: fc.constantFrom('x', 'n', 'xn', 'xxnn'),
      size: fc.constantFrom(0, 5e-324, 1e-160, 1, 1e40, 8e307),
      missingShare: fc.constantFrom(0, 0.5, 1),
      scale: fc.constantFrom('range', 'standard', 'none'),
      classWeight: fc.constantFrom('none', 'balanced'),
      seed: fc.nat(),
    })
    const property = fc.property(anyCase, ({ labels, kinds, size, missingShare, seed, ...own }) => {
      const random = randomFor(seed)
      const lost = () => random.float() < missingShare
      const features = [...kinds].map((kind) =>
        kind === 'x'
          ? numeric(labels.map(() => (lost() ? NaN : (random.below(5) - 2) * size)))
          : nominal(
              labels.map(() => (lost() ? -1 : random.below(3))),
              4,
            ),
      )
      const data = { ...labelled(features, labels), classes: ['a', 'b', 'c', 'd'] }
      const unseen = [...kinds].map((kind) =>
        kind === 'x' ? numeric([1.7e308, -1.7e308, NaN]) : nominal([3, 0, -1], 4),
      )
      const { model } = fit(learner, data, { ...form, ...own, maxIterations: 1000 })
      const shares = [...model.predict(features), ...model.predict(unseen)]
      for (let start = 0; start < shares.length; start += 4) {
        const row = shares.slice(start, start + 4)
        expect(sum(row.filter((_, label) => labels.includes(label)))).toBeCloseTo(1, 12)
        expect(sum(row.map(Math.abs))).toBeCloseTo(1, 12)
      }
    })
    fc.assert(property, { seed: 1, numRuns: 60 })
  })

  it('scores a row alike whatever it is tested with', () => {
    const { scores } = fit(learner, mixedRows(150, 1), form)
    const { features } = mixedRows(40, 2)
    const alone = times(40, (row) => scores(takeColumns(features, Int32Array.of(row)))[0])
    expect(alone).toEqual(scores(features))
  })

  it('predicts the rare class more often with balanced weights', () => {
    const positives = (classWeight: string) =>
      fit(learner, mixedRows(300, 1), { ...form, classWeight })
        .scores(mixedRows(300, 2).features)
        .filter((score) => score > 0.5).length
    expect(positives('balanced')).toBeGreaterThan(positives('none'))
  })

  it('never predicts a class whose rows weigh nothing', () => {
    const data = { ...labelled([numeric([1, 2, 3])], [0, 0, 1]), weights: Float64Array.of(1, 1, 0) }
    expect(fit(learner, data, form).scores()).toEqual([0, 0, 0])
  })

  it('learns from a column with thousands of categories', () => {
    const labels = times(4000, (row) => Number(row % 5 === 0))
    const ids = nominal([...indices(4000)], 50_000)
    const data = labelled([numeric(labels.map((label, row) => 9 * label + (row % 3))), ids], labels)
    const { scores, notes } = fit(learner, data, form)
    const [negative, positive] = scores([numeric([1, 10]), nominal([40_000, 40_001], 50_000)])
    expect([negative < 0.5, positive > 0.5, notes]).toEqual([true, true, []])
  })
})

describe('knn', () => {
  const data = labelled([numeric([0, 1, 3])], [0, 0, 1])

  it('lets every row vote where there are fewer than k, with a note', () => {
    const { scores, notes } = fit(knn, data)
    expect(scores([numeric([7])])).toEqual([1 / 3])
    expect(notes).toEqual([expect.stringContaining('fewer than k = 5')])
  })

  it('multiplies votes by row and class weights', () => {
    const weighted = { ...data, weights: Float64Array.of(1, 3, 2) }
    expect(fit(knn, weighted, { classWeight: 6 }).scores([numeric([7])])).toEqual([12 / 16])
  })

  it('gives the whole distance vote to an equal row', () => {
    expect(fit(knn, data, { votes: 'distance' }).scores()).toEqual([0, 0, 1])
  })

  it('says when a column is too large to leave unscaled', () => {
    const huge = labelled([numeric([0, 1e200])], [0, 1])
    const { scores, notes } = fit(knn, huge, { k: 1, scale: 'none' })
    expect(scores([numeric([4e199, 6e199])])).toEqual([0, 1])
    expect(notes).toEqual([expect.stringContaining('"x" is too large')])
  })
})

it('naive Bayes multiplies mixed evidence, and skips missing cells and unseen categories', () => {
  const features = [numeric([-1, 1, NaN, 1, 3]), nominal([0, 0, 1, 1, -1], 3)]
  const { scores } = fit(naiveBayes, labelled(features, [0, 0, 0, 1, 1]))
  // N(0, 1) against N(2, 1) at 2 gives e²; category 1 has shares 2/5 and 2/3; the prior is 2 : 3.
  const odds = [Math.E ** 2 * (5 / 3), 5 / 3, Math.E ** 2, 1].map((ratio) => (ratio * 2) / 3)
  scores([numeric([2, NaN, 2, NaN]), nominal([1, 1, 2, -1], 3)]).forEach((score, row) => {
    expect(score).toBeCloseTo(odds[row] / (1 + odds[row]), 7)
  })
})

it('logistic regression counts a weight of 2 as a repeated row', () => {
  const labels = times(30, (row) => Number(row % 4 === 0))
  const data = labelled([numeric(times(30, (row) => (row * row) % 17))], labels)
  const weights = Float64Array.from(labels, (_, row) => (row < 9 ? 2 : 1))
  const repeated = takeRows(data, Int32Array.of(...indices(30), ...indices(9)))
  const expected = fit(logistic, repeated, { scale: 'none' }).scores(data.features)
  fit(logistic, { ...data, weights }, { scale: 'none' })
    .scores()
    .forEach((score, row) => expect(score).toBeCloseTo(expected[row], 8))
})
