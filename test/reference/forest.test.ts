import { describe, expect, it } from 'vitest'
import type { Settings } from '#core/base/declaration'
import { LEARNERS } from '#core/methods/learners/catalogue'
import { fit } from '../support/made-up-data'
import { numeric, rowsOf } from '../unit/core/methods/learners/trees/support'
import reference from './values/forest.json'

type Case = (typeof reference.trees)[number] | (typeof reference.forests)[number]

const columnsOf = (columns: (number | null)[][]) =>
  columns.map((values) => numeric(values.map((value) => value ?? NaN)))

const trainingRows = ({ train, labels, weights, scores }: Case) =>
  rowsOf(columnsOf(train), labels, { classCount: scores[0].length, weights: weights ?? undefined })

function widestGap(id: string, peer: Case, more: Settings = {}): number {
  const learner = LEARNERS.find((one) => one.id === id)!
  const { model, notes } = fit(learner, trainingRows(peer), {
    ...(peer.settings as Settings),
    ...more,
  })
  expect(notes).toEqual([])
  const ours = model.predict(columnsOf(peer.test))
  return Math.max(...peer.scores.flat().map((score, index) => Math.abs(score - ours[index])))
}

describe(`against scikit-learn ${reference.scikitLearn} and imbalanced-learn`, () => {
  it.each(reference.trees)('one tree gives the same scores: $name', (peer) => {
    expect(widestGap('decision-tree', peer)).toBeLessThan(1e-10)
  })

  it.each(reference.forests)('a large $learner tends to the same scores: $name', (peer) => {
    // Two means of 10,000 votes differ with a standard deviation of 0.007 at most.
    expect(widestGap(peer.learner, peer, { trees: 10_000 })).toBeLessThan(0.025)
  })
})
