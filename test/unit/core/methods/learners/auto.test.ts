// That it never sees a test row is shown for every learner in experiment/job.test.ts, and that it
// is restored with the same scores in model/state-contract.test.ts.
import { afterEach, describe, expect, it, vi } from 'vitest'
import { randomFor, shuffle } from '#core/base/random'
import { Stopwatch } from '#core/base/stopwatch'
import { classCounts, takeRows, type LabelledRows } from '#core/data/rows'
import { prepareJobData, runJob } from '#core/experiment/job/job'
import { parsePreset } from '#core/experiment/preset/parse'
import { buildCell } from '#core/experiment/results/cell'
import { predictionsOf, scoresOf } from '#core/experiment/results/predictions'
import { summarise } from '#core/experiment/results/summarise'
import { auto } from '#core/methods/learners/auto'
import { bestThreshold, bestPriorPower } from '#core/methods/learners/auto/decision'
import { fitPool } from '#core/methods/learners/auto/fit-pool'
import { membersFor } from '#core/methods/learners/auto/members'
import { fitRanks } from '#core/methods/learners/auto/ranked'
import { boundedSample } from '#core/methods/learners/auto/sample'
import { withLinearColumns } from '#core/methods/learners/auto/widened'
import { boostedTrees } from '#core/methods/learners/boosted-trees'
import { assess } from '#core/metrics/assess'
import { metricById, type MetricId } from '#core/metrics/catalogue'
import { fit, labelled, mixedRows, numeric, times } from '../../../../support/made-up-data'

afterEach(() => void vi.restoreAllMocks())

const OPTIONS = { ibaAlpha: 0.1 }
const quiet = () => ({ random: randomFor('view'), note: () => undefined })

/** One column, which overlaps from each class to the next. */
function overlapping(sizes: number[], seed: number): LabelledRows {
  const random = randomFor('overlapping', seed)
  const labels = sizes.flatMap((size, label) => times(size, () => label))
  const values = labels.map((label) => 0.8 * label + random.float() + random.float())
  return { ...labelled([numeric(values)], labels), classes: sizes.map((_, label) => `c${label}`) }
}

function measured(metric: string, training: LabelledRows, unseen: LabelledRows) {
  const { model } = fit(auto, training, { metric })
  const classCount = unseen.classes.length
  const scores = scoresOf(model.predict(unseen.features), classCount)
  const output = { actual: unseen.labels, scores, threshold: model.threshold ?? 0.5 }
  const assessment = assess(predictionsOf(output, classCount))
  return (id: MetricId) => metricById(id).value(assessment, OPTIONS)!
}

describe('auto', () => {
  it('scores near chance on shuffled labels', () => {
    const data = mixedRows(600, 1)
    shuffle(data.labels, randomFor('shuffled'))
    const preset = { validation: { folds: 2 }, methods: [{ learner: { id: 'auto' } }] }
    const { methods, validation, seed } = parsePreset(preset, 'test')
    const folds = [1, 2].map((fold) => {
      const job = { pipeline: methods[0], validation, seed, repeat: 1, fold }
      const result = { ...runJob(prepareJobData(data), job), seconds: 0 }
      return { repeat: 1, fold, status: 'done' as const, result }
    })
    const mean = (id: MetricId) => summarise(buildCell(0, 0, folds, 2), id, OPTIONS).mean!
    // Three standard errors, from 120 and 480 rows.
    expect(Math.abs(mean('auc') - 0.5)).toBeLessThan(0.09)
    expect(Math.abs(mean('balancedAccuracy') - 0.5)).toBeLessThan(0.08)
  })

  it.each([[[300, 20]], [[200, 20, 20]]])(
    'serves the metric asked for on classes of %j',
    (sizes) => {
      const unseen = overlapping(
        sizes.map((size) => 10 * size),
        2,
      )
      const [forGMean, forAccuracy] = ['gMean', 'accuracy'].map((metric) =>
        measured(metric, overlapping(sizes, 1), unseen),
      )
      expect(forGMean('gMean')).toBeGreaterThan(forAccuracy('gMean') + 0.05)
      expect(forAccuracy('accuracy')).toBeGreaterThan(forGMean('accuracy') + 0.05)
    },
  )

  it('does the same for AUC as for G-mean, and says what it chose', () => {
    const data = mixedRows(100, 1)
    const [forAuc, forGMean] = ['auc', 'gMean'].map((metric) => fit(auto, data, { metric }))
    expect(forAuc.scores()).toEqual(forGMean.scores())
    expect(forAuc.model.threshold).toBe(forGMean.model.threshold)
    const { blend, decision } = forAuc.model.choices!
    expect(decision).toBe('a threshold set for G-mean')
    const percents = String(blend).match(/\d+(?=%)/g)!
    expect(Math.abs(percents.reduce((total, own) => total + Number(own), 0) - 100)).toBeLessThan(4)
  })

  it('blends once for the metrics of a fold, and gives each its own result and time', () => {
    const methods = ['gMean', 'f1'].map((metric) => ({
      name: metric,
      learner: { id: 'auto', metric },
    }))
    const { methods: pipelines, validation, seed } = parsePreset({ methods }, 'test')
    const jobs = pipelines.map((pipeline) => ({ pipeline, validation, seed, repeat: 1, fold: 1 }))
    const { mock } = vi.spyOn(boostedTrees, 'fit')
    // On this clock, each fit of a booster takes a second.
    const timed = (data: ReturnType<typeof prepareJobData>, job: (typeof jobs)[0]) => {
      const stopwatch = new Stopwatch(() => mock.calls.length)
      return { ...runJob(data, job, stopwatch), seconds: stopwatch.seconds }
    }
    const rows = mixedRows(60, 1)
    const data = prepareJobData(rows)
    const [first, second] = jobs.map((job) => timed(data, job))
    expect(first.seconds).toBeGreaterThan(0)
    expect(mock.calls.length).toBe(first.seconds)
    expect(second.threshold).not.toBe(first.threshold)
    expect(second).toEqual(timed(prepareJobData(rows), jobs[1]))
  })

  it('says that it could compare nothing with one positive row', () => {
    const { notes, model } = fit(auto, overlapping([30, 1], 1))
    expect(notes).toEqual([expect.stringContaining('could compare nothing')])
    expect(model.threshold).toBeUndefined()
  })

  it('still finds distinct classes of one and two rows', () => {
    const labels = [40, 20, 2, 1].flatMap((size, label) => times(size, () => label))
    const features = [numeric(labels.map((label, row) => 10 * label + (row % 7) / 7))]
    const data = { ...labelled(features, labels), classes: ['a', 'b', 'c', 'd'] }
    expect(measured('gMean', data, data)('gMean')).toBe(1)
  })

  it.each([
    [{ samplers: [{ id: 'smote' }] }, 'Auto takes no sampler'],
    [{ threshold: 0.3 }, 'sets its own threshold'],
    [{ learner: { id: 'auto', metric: 'recall' } }, 'metric: must be "auc"'],
  ])('refuses %j', (keys, message) => {
    const methods = [{ learner: { id: 'auto' }, ...keys }]
    expect(() => parsePreset({ methods }, 'test')).toThrow(message)
  })
})

it('samples thin only the larger classes', () => {
  const data = overlapping([900, 30, 400], 1)
  const countsWithin = (mostRows: number) =>
    classCounts(takeRows(data, boundedSample(data, mostRows, randomFor(1))))
  expect(countsWithin(1330)).toEqual([900, 30, 400])
  expect(countsWithin(1000)).toEqual([570, 30, 400])
  expect(countsWithin(500)).toEqual([235, 30, 235])
})

it('ranks take a long tail to even log-odds, and leave missing cells', () => {
  // With 33 rows, row i is a knot at the share (i + ½) / 33.
  const features = [numeric(times(33, (row) => 2 ** row)), numeric(times(33, () => NaN))]
  const view = fitRanks(
    labelled(
      features,
      times(33, (row) => row % 2),
    ),
    quiet(),
  )
  const [{ values }] = view.columnsOf([numeric([-5, 2 ** 16, 1.5 * 2 ** 16, 1e300, NaN])])
  const expected = [-Math.log(65), 0, Math.log(17.5 / 15.5) / 2, Math.log(65)]
  expected.forEach((level, row) => expect(values[row]).toBeCloseTo(level, 12))
  expect(values[4]).toBeNaN()
})

it('linear columns are a logit that parts a slanted boundary, and signed sums in standard units', () => {
  // Standardised, the rows are the corners (±1, ±1). Only the corner (1, 1) is positive.
  const corners = [numeric([0, 0, 10, 10]), numeric([5, 7, 5, 7])]
  const view = withLinearColumns(32)(labelled(corners, [0, 0, 0, 1]), quiet())
  const [, , logit, ...mixes] = view.columnsOf(corners).map(({ values }) => [...values])
  expect(logit.map(Math.sign)).toEqual([-1, -1, -1, 1])
  expect(mixes.map((mix) => mix.toSorted((a, b) => a - b))).toEqual(
    times(2, () => [-2, 0, 0, 2].map((value) => expect.closeTo(value, 12))),
  )
})

describe('the pool', () => {
  const random = randomFor('pool')
  const [strong, weak] = [0, 1].map(() => times(10_000, () => 6 * random.float() - 3))
  const labels = Int32Array.from(strong, (value, row) =>
    Number(random.float() < 1 / (1 + Math.exp(2 - 1.5 * value - 0.5 * weak[row]))),
  )
  const fitted = (members: number[][], rowWeights = [1, 1]) => {
    const logScores = members.map((own) => Float64Array.from(own.flatMap((value) => [0, value])))
    const held = { labels, logScores, classes: ['no', 'yes'], rowWeights }
    const { pool, isInformed } = fitPool(held, [0, 1])
    return { weights: pool.weights, intercept: pool.offsets[1] - pool.offsets[0], isInformed }
  }
  const reversed = (values: number[]) => values.map((value) => -value)

  it('recovers the log-odds that made the labels', () => {
    const { weights, intercept } = fitted([strong, weak])
    const errors = [weights[0] - 1.5, weights[1] - 0.5, intercept + 2]
    expect(Math.max(...errors.map(Math.abs))).toBeLessThan(0.12)
  })

  it('undoes the thinning of a class', () => {
    const shift = fitted([strong, weak], [5, 1]).intercept - fitted([strong, weak]).intercept
    expect(shift).toBeCloseTo(-Math.log(5), 1)
  })

  it('drops a member that is worse than chance, and tells when all are', () => {
    expect(fitted([strong, reversed(weak)])).toMatchObject({ weights: { 1: 0 }, isInformed: true })
    expect(fitted([reversed(strong), reversed(weak)]).isInformed).toBe(false)
  })
})

describe('the decision', () => {
  it('finds the thresholds that theory gives for evenly spread probabilities', () => {
    const positive = times(2000, (row) => (row + 0.5) / 2000)
    const forecast = {
      shares: Float64Array.from(positive.flatMap((share) => [1 - share, share])),
      weights: new Float64Array(2000).fill(1),
      present: [0, 1],
    }
    const errorOf = (id: MetricId, best: number) =>
      Math.abs(bestThreshold(forecast, metricById(id)) - best)
    expect(errorOf('gMean', 0.5)).toBeLessThan(0.02)
    // F1 = (1 − t²) / (1.5 − t), which peaks where t² − 3t + 1 = 0.
    expect(errorOf('f1', (3 - Math.sqrt(5)) / 2)).toBeLessThan(0.02)
  })

  it('favours small classes only as far as the metric gains', () => {
    // The small classes win their rows once 8 to that power passes 0.6 / 0.4, from 0.2.
    const shares = Float64Array.of(1, 0, 0, 0.6, 0.4, 0, 0.6, 0, 0.4)
    const forecast = { shares, weights: Float64Array.of(50, 25, 25), present: [0, 1, 2] }
    expect(bestPriorPower(forecast, [80, 10, 10], metricById('gMean'))).toBeGreaterThanOrEqual(0.2)
    expect(bestPriorPower(forecast, [80, 10, 10], metricById('accuracy'))).toBeLessThan(0.2)
  })
})

it('leaves the SVM and the networks out of a table that is both wide and long', () => {
  const learnersOn = (rows: number) => {
    const column = numeric(times(rows, Number))
    const data = labelled(
      times(20_000, () => column),
      times(rows, (row) => row % 2),
    )
    return membersFor(data).map(({ learner }) => learner.id)
  }
  expect(learnersOn(2000)).toEqual(['boosted-trees', 'extra-trees', 'logistic'])
  expect(learnersOn(100)).toEqual([...learnersOn(2000), 'svm', 'mlp', 'mlp'])
})
