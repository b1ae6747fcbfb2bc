import { expect, it } from 'vitest'
import { foldImportance, summariseImportance } from '#core/analysis/model/importance'
import { randomFor } from '#core/base/random'
import type { LabelledRows } from '#core/data/rows'
import { prepareJobData } from '#core/experiment/job/job'
import { parsePreset } from '#core/experiment/preset/parse'
import type { MetricId } from '#core/metrics/catalogue'
import { labelled, numeric, times } from '../../../../support/made-up-data'

const random = randomFor('importance')
const labels = times(600, (row) => Number(row % 4 === 0))
const noise = (name: string) => numeric(labels.map(random.float), name)

function measure(data: LabelledRows, metric: MetricId) {
  const given = {
    validation: { kind: 'stratified', folds: 3 },
    methods: [{ name: 'Tree', learner: { id: 'decision-tree' } }],
  }
  const { methods, validation, seed } = parsePreset(given, 'preset')
  const options = { metric, ibaAlpha: 0.1, shuffles: 10 }
  const job = { pipeline: methods[0], validation, seed, repeat: 1 }
  const folds = [1, 2, 3].map((fold) =>
    foldImportance(prepareJobData(data), { ...job, fold }, options),
  )
  return summariseImportance(folds, options)
}

// Shuffling a perfect predictor leaves an AUC of ½, and gets 2 × ¼ × ¾ of the rows wrong.
it.each([
  ['auc', 1, 0.5],
  ['accuracy', 1, 0.375],
  ['brier', 0, 0.375],
] as const)('%s worsens by what chance predicts', (metric, baseline, loss) => {
  const data = labelled([noise('noise'), numeric(labels, 'sign')], labels)
  const importance = measure(data, metric)
  const [first, second] = importance.features
  expect(importance).toMatchObject({ baseline, folds: 3, leftOutFolds: 0 })
  expect(first.feature).toBe('sign')
  expect(Math.abs(first.mean - loss)).toBeLessThan(0.025)
  expect(second).toEqual({ feature: 'noise', mean: 0, sd: 0 })
  expect(measure(data, metric)).toEqual(importance)
})

it('gives no credit for noise that a tree learned by heart', () => {
  // On the training rows this would be about 0.5.
  const { features } = measure(labelled([noise('noise')], labels), 'auc')
  expect(Math.abs(features[0].mean)).toBeLessThan(0.07)
})

it('leaves out folds that lack a class', () => {
  const rare = labels.map((_, row) => Number(row < 2))
  expect(measure(labelled([numeric(rare)], rare), 'accuracy')).toMatchObject({
    folds: 2,
    leftOutFolds: 1,
  })
  const options = { metric: 'auc', ibaAlpha: 0, shuffles: 1 } as const
  expect(() => summariseImportance([null], options)).toThrow('defined on no fold')
})
