import { describe, expect, it } from 'vitest'
import { defaultSettings, type Settings } from '#core/base/declaration'
import type { Finding } from '#core/base/findings/finding'
import { indices } from '#core/base/math'
import { randomFor } from '#core/base/random'
import { takeColumns } from '#core/data/columns'
import { predictionsOf } from '#core/experiment/results/predictions'
import { knn } from '#core/methods/learners/knn'
import { logistic } from '#core/methods/learners/logistic'
import { naiveBayes } from '#core/methods/learners/naive-bayes'
import { svm } from '#core/methods/learners/svm'
import { pairDecisions } from '#core/methods/learners/svm/model'
import { fitPairs } from '#core/methods/learners/svm/pairs'
import { fit, nominal, numeric, times } from '../support/made-up-data'
import { resample } from '../unit/core/methods/samplers/support'
import reference from './values/base-learners.json'

function load(name: string) {
  const { numbers, codes, labels, weights } = reference.data[name as keyof typeof reference.data]
  const columns = [
    ...numbers.map((values) => numeric(values.map((value) => value ?? NaN))),
    ...codes.map((values) => nominal(values, 201)),
  ]
  const rows = indices(columns[0].values.length)
  const training = {
    features: takeColumns(columns, rows.slice(0, labels.length)),
    labels: Int32Array.from(labels),
    classes: times(Math.max(...labels) + 1, String),
    ...(weights && { weights: Float64Array.from(weights) }),
  }
  return { training, test: takeColumns(columns, rows.slice(labels.length)) }
}

function expectNear(ours: ArrayLike<number>, theirs: number[], tolerance: number) {
  expect(ours).toHaveLength(theirs.length)
  expect(Math.max(...theirs.map((value, at) => Math.abs(value - ours[at])))).toBeLessThan(tolerance)
}

const context = { random: randomFor(1), note: ({ code }: Finding) => expect.unreachable(code) }

describe(`against scikit-learn ${reference.scikitLearn}`, () => {
  it.each(reference.shares)('$id gives the same shares: $data, $settings', (peer) => {
    const { training, test } = load(peer.data)
    const learner = [knn, naiveBayes, logistic].find(({ id }) => id === peer.id)!
    const { model, notes } = fit(learner, training, peer.settings as object as Settings)
    expectNear(model.predict(test), peer.shares, learner === logistic ? 1e-7 : 1e-9)
    expect(notes).toEqual([])
  })

  it.each(reference.svm)('svm gives the same decisions: $data, $settings', (peer) => {
    const { training, test } = load(peer.data)
    const settings = { ...defaultSettings(svm), ...(peer.settings as object) }
    const pairs = pairDecisions(fitPairs(training, settings, context).state, test)
    // The peer was solved far past the 0.001 at which SMO stops by default, here and there.
    expectNear(
      pairs.flatMap(({ decisions }) => [...decisions]),
      peer.decisions.flat(),
      3e-3,
    )

    const classCount = training.classes.length
    const { model, scores } = fit(svm, training, settings)
    const result = {
      actual: Int32Array.from(peer.predicted),
      scores: classCount === 2 ? Float64Array.from(scores(test)) : model.predict(test),
      threshold: 0.5,
    }
    expect([...predictionsOf(result, classCount).predicted]).toEqual(peer.predicted)
  })

  it.each(reference.svmSmote)('svm-smote starts from the same rows: $data', (peer) => {
    const { training } = load(peer.data)
    const first = training.features[0].values
    // With no outward step, each outward row is a copy of its seed and each inward row is new.
    const copied = times(20, (seed) =>
      resample('svm-smote', training, { scale: 'none', outStep: 0 }, seed).synthetic.map(
        ([value]) => first.indexOf(value),
      ),
    ).flat()
    expect(new Set(copied)).toEqual(new Set([-1, ...peer.outward]))
  })
})
