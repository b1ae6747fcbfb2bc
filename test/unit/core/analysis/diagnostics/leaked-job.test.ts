import { expect, it } from 'vitest'
import type { StudyRows } from '#core/data/study-rows'
import { leakData, runLeakedJob } from '#core/analysis/diagnostics/leaked-job'
import { prepareJobData, runJob, type Job } from '#core/experiment/job/job'
import { randomFor } from '#core/base/random'
import { aucOf } from '#core/metrics/auc'
import { labelled, numeric, times } from '../../../../support/made-up-data'
import { jobOf } from './jobs'

/** The features say nothing of the labels, of which one in five is positive. */
function noise(rows = 300): StudyRows {
  const random = randomFor('noise')
  const features = ['a', 'b'].map((name) =>
    numeric(
      times(rows, () => random.float()),
      name,
    ),
  )
  return labelled(
    features,
    times(rows, (row) => Number(row % 5 === 0)),
  )
}

const copying = { samplers: [{ id: 'random-over' }], learner: { id: 'decision-tree' } }

function leaked(data: StudyRows, job: Job) {
  const { fold, rows } = runLeakedJob(() => leakData(prepareJobData(data), job), job)
  if (fold.status !== 'done') throw new Error(JSON.stringify(fold))
  return { ...fold.result, resampled: rows }
}

it('finds skill in pure noise, where the honest job finds none', () => {
  const job = jobOf(copying)
  const honest = runJob(prepareJobData(noise()), job)
  const { scores, actual, resampled } = leaked(noise(), job)
  expect(Math.abs(aucOf(honest.scores, honest.actual)! - 0.5)).toBeLessThan(0.12)
  expect(aucOf(scores, actual)).toBeGreaterThan(0.75)
  expect(resampled).toEqual({ counts: [240, 240], added: 180, removed: 0 })
})

it('tests only the rows that an under-sampler kept', () => {
  const { rows, resampled } = leaked(
    noise(),
    jobOf({ ...copying, samplers: [{ id: 'random-under' }] }),
  )
  expect(resampled).toEqual({ counts: [60, 60], added: 0, removed: 180 })
  expect(rows).toHaveLength(40)
})

it('holds out the same share, and draws as many folds as were published', () => {
  expect(leaked(noise(), jobOf(copying, { kind: 'holdout', testShare: 0.1 })).rows).toHaveLength(48)
  const partitions = [Int32Array.from(times(300, (row) => 1 + (row % 4)))]
  const job = jobOf(copying, { kind: 'predefined' })
  const tested = [1, 2, 3, 4].flatMap((fold) => [
    ...leaked({ ...noise(), partitions }, { ...job, fold }).rows,
  ])
  expect(tested.sort((a, b) => a - b)).toEqual(times(480, (row) => row))
})

it("still tunes the learner's parameters, but not the sampler's", () => {
  const method = { samplers: [{ id: 'smote' }], learner: { id: 'decision-tree' } }
  const tuning = (parameters: object) => jobOf({ ...method, tune: { parameters } })
  const both = leaked(noise(), tuning({ 'smote.k': [2, 3], maxDepth: [1, 9] }))
  expect(both.choices).toEqual({ maxDepth: 9 })
  expect(leaked(noise(), tuning({ 'smote.k': [2, 3] })).choices).toEqual({})
})

it('answers a fold that resampling left empty as failed', () => {
  const job = {
    ...jobOf({ ...copying, samplers: [{ id: 'random-under' }] }, { folds: 5 }),
    fold: 5,
  }
  const { fold } = runLeakedJob(() => leakData(prepareJobData(noise(10)), job), job)
  expect(fold).toMatchObject({ status: 'failed', error: expect.stringContaining('no test rows') })
})
