import { describe, expect, it } from 'vitest'
import { adaBoost } from '#core/methods/learners/adaboost'
import { fit } from '../support/made-up-data'
import { numeric, rowsOf } from '../unit/core/methods/learners/trees/support'
import reference from './values/adaboost.json'

describe(`against scikit-learn ${reference.scikitLearn}`, () => {
  it.each(reference.cases)('AdaBoost gives the same scores: $name', (peer) => {
    const data = rowsOf(peer.train.map(numeric), peer.labels, {
      classCount: peer.scores[0].length,
      weights: peer.weights ?? undefined,
    })
    const { model, notes } = fit(adaBoost, data, peer.settings)
    const expected = peer.scores.flat().map((score) => expect.closeTo(score, 9))
    expect([...model.predict(peer.test.map(numeric))]).toEqual(expected)
    expect(notes).toEqual([])
  })
})
