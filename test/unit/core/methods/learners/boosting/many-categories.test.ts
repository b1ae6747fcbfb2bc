import { describe, expect, it } from 'vitest'
import { explain } from '#core/analysis/explain/explain'
import { subjectOfFit } from '#core/analysis/explain/subject'
import { encodeState, restoreModel } from '#core/analysis/model/state'
import { indices, sum } from '#core/base/math'
import { randomFor } from '#core/base/random'
import { takeRows, type LabelledRows } from '#core/data/rows'
import { traceCurves } from '#core/experiment/job/curves'
import { fitPipeline } from '#core/experiment/job/pipeline'
import { parsePreset } from '#core/experiment/preset/parse'
import { historyOf, statisticsOf } from '#core/methods/learners/boosting/target-statistics'
import { rankClasses } from '#core/metrics/class-ranking'
import { labelled, nominal, numeric, times } from '../../../../../support/made-up-data'
import { shapeOf } from '../../../analysis/model/shape'

const [ROWS, CATEGORIES] = [4000, 600]

/** A number that says a little of the class, and a category that sets it in a share of the rows. */
function rowsOf(decided: number, classCount = 2): LabelledRows {
  const random = randomFor('many categories')
  const codes = times(ROWS, (row) => (row % 50 ? random.below(CATEGORIES) : -1))
  const labels = codes.map((code) => {
    const draw = code >= 0 && random.float() < decided ? code % 6 : random.below(6)
    return draw < classCount ? draw : 0
  })
  const lean = numeric(labels.map((label) => random.float() + 0.1 * label))
  const classes = times(classCount, String)
  return { ...labelled([nominal(codes, CATEGORIES), lean], labels), classes }
}

function trial(data: LabelledRows, samplers: string[] = [], id = 'boosted-trees') {
  const method = { samplers: samplers.map((own) => ({ id: own })), learner: { id } }
  const [pipeline] = parsePreset({ methods: [method] }, 'test').methods
  const training = takeRows(data, indices(ROWS).slice(0, 3000))
  const test = takeRows(data, indices(ROWS).slice(3000))
  const { model, notes } = fitPipeline(pipeline, training, [1])
  const scores = model.predict(test.features)
  const auc = rankClasses(scores, test.labels, data.classes.length).auc!
  return { model, notes, training, test, scores, auc }
}

const noteOf = (isUsed: boolean) => ({ code: 'many-categories', column: 'kind', most: 255, isUsed })
const statistics = (data: LabelledRows) => [
  ...statisticsOf(data.features[0] as any, historyOf(data, randomFor(1))),
]

describe('boosted trees on a column of many categories', () => {
  const telling = rowsOf(0.7)

  it('rank rows at least as well as a forest, also after a sampler', () => {
    const forest = trial(telling, [], 'random-forest').auc
    expect(forest).toBeGreaterThan(0.7)
    for (const samplers of [[], ['random-over'], ['smote']]) {
      const { auc, notes } = trial(telling, samplers)
      expect(auc).toBeGreaterThan(forest)
      expect(notes).toEqual([noteOf(true)])
    }
  })

  it('use it where it only turns the effect of a number around', () => {
    const random = randomFor('slopes')
    const codes = times(ROWS, () => random.below(300))
    const values = times(ROWS, () => random.float() - 0.5)
    const labels = times(ROWS, (row) => Number(values[row] * (codes[row] % 2 ? 1 : -1) > 0.2))
    const data = labelled([nominal(codes, 300), numeric(values)], labels)
    // The number alone gives 0.79: it shows which 40% of the rows cannot be positive.
    expect(trial(data).auc).toBeGreaterThan(0.95)
  })

  it('use it for each of many classes', () => {
    const { auc, model } = trial(rowsOf(0.7, 5))
    expect(auc).toBeGreaterThan(0.8)
    expect(model.importance).toHaveLength(2)
    expect(model.importance![0]).toBeGreaterThan(0.5)
    expect(sum(model.importance!)).toBeCloseTo(1, 12)
  })

  it.each([[[]], [['random-over']], [['smote', 'enn']]])('leave noise out after %j', (samplers) => {
    const { model, notes } = trial(rowsOf(0), samplers)
    expect([...model.importance!]).toEqual([0, 1])
    expect(notes).toContainEqual(noteOf(false))
  })

  it('take a weak effect more often than noise', () => {
    // Of 40 tables of noise, a limit of two standard errors is expected to pass one.
    const used = (spread: number) =>
      times(40, (seed) => {
        const random = randomFor('weak', seed)
        const codes = times(ROWS, () => random.below(CATEGORIES))
        const labels = codes.map((code) =>
          Number(random.float() < 0.2 + (code % 2 ? spread : -spread)),
        )
        return statistics(labelled([nominal(codes, CATEGORIES)], labels)).length
      }).filter(Boolean).length
    expect(used(0)).toBeLessThanOrEqual(3)
    // √13,000 pairs of a category × their correlation of 0.066² / 0.16 is three standard errors.
    expect(used(0.066)).toBeGreaterThanOrEqual(28)
  })

  it('do not take the likeness of a group’s rows for a signal', () => {
    const copied = indices(ROWS).map((row) => row >> 2)
    const copies = takeRows(rowsOf(0), copied)
    expect(statistics(copies)).not.toEqual([])
    expect(statistics({ ...copies, groups: copied })).toEqual([])
  })

  it('give a row a statistic of the earlier rows alone, by their weights', () => {
    const weights = Float64Array.from(telling.labels, (_, row) => (row % 2 ? 1.5 : 0.5))
    const data = { ...telling, weights, times: Float64Array.from(indices(ROWS)) }
    const [{ ofRow }] = statistics({ ...data, features: [data.features[0]] }).slice(-1)
    const codes = data.features[0].values
    const share = sum(weights.filter((_, row) => data.labels[row] === 1)) / ROWS
    // A statistic is Σ w·(y − share) / (Σ w + m), so every row must give the same m.
    const priors = times(ROWS / 10, (at) => 10 * at + 1).flatMap((row) => {
      const earlier = times(row, Number).filter((own) => codes[own] === codes[row])
      expect(Number.isNaN(ofRow[row])).toBe(earlier.length === 0)
      const excess = sum(earlier.map((own) => weights[own] * (data.labels[own] - share)))
      return earlier.length ? [excess / ofRow[row] - sum(earlier.map((own) => weights[own]))] : []
    })
    expect(priors).toEqual(priors.map(() => expect.closeTo(priors[0], 6)))
  })

  it('notice that rare categories have another class than common ones', () => {
    const codes = times(ROWS, (row) => (row % 5 ? row % 3 : row))
    const labels = times(ROWS, (row) => Number(row % 5 === 0))
    expect(trial(labelled([nominal(codes, ROWS)], labels)).auc).toBeGreaterThan(0.99)
  })

  it.each([2, 3])('are saved, replayed and explained with %d classes', (classCount) => {
    const { model, training, test, scores, auc } = trial(rowsOf(0.7, classCount))
    const saved = JSON.parse(JSON.stringify(encodeState(model.state())))
    const restored = restoreModel(saved, shapeOf(test.features, classCount))
    expect(restored.predict(test.features)).toEqual(scores)
    expect(traceCurves(model.stages!, test, 0.5).heldOutAuc.at(-1)).toBeCloseTo(auc, 5)
    if (classCount > 2) return
    const subject = subjectOfFit({ model, calibrator: null, threshold: 0.5 }, training, 1)
    const { bases, contributions, technique } = explain(subject, test.features)
    expect(technique).toBe('tree-shap')
    for (const row of times(100, Number)) {
      const total = bases[row] + contributions[0][row] + contributions[1][row]
      expect(total).toBeCloseTo(Math.log(scores[2 * row + 1] / scores[2 * row]), 4)
    }
  })
})
