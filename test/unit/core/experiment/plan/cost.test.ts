import { expect, it } from 'vitest'
import { checkPlan } from '#core/experiment/plan/plan'
import { parsePreset } from '#core/experiment/preset/parse'
import { factOf } from '#core/report/wording/findings'
import { described } from '../../data/described'

function warnings(majority: number, minority: number, ...methods: object[]) {
  const classes = [
    { label: 'no', count: majority },
    { label: 'yes', count: minority },
  ]
  const { summary: small } = described('x,fraud\n1,no\n2,yes')
  const summary = { ...small, rows: majority + minority, classes }
  const preset = parsePreset({ name: 'Trial', methods }, 'The preset')
  return checkPlan(preset, [{ name: 'claims', summary }]).warnings.map(
    ({ about, finding }) => `${about}: ${factOf(finding)}`,
  )
}

const SVM = { learner: { id: 'svm' } }
const KNN = { learner: { id: 'knn' } }
const before = (sampler: object, id = 'logistic') => ({ samplers: [sampler], learner: { id } })

it('warns once for a data set, from 50,000 rows, of the steps that compare all pairs', () => {
  expect(warnings(49_000, 999, SVM, KNN)).toEqual([])
  const [warning, ...others] = warnings(49_000, 1000, SVM, KNN, before({ id: 'smote' }, 'svm'))
  expect(warning).toMatch(/^claims: Support vector machine\b.* k-nearest neighbours may be slow/)
  expect(warning).not.toContain('SMOTE')
  expect(others).toEqual([])
})

it('says nothing of methods whose cost follows the rows', () => {
  const learners = [{ id: 'svm', kernel: 'linear' }, { id: 'boosted-trees' }, { id: 'auto' }]
  expect(warnings(990_000, 10_000, ...learners.map((learner) => ({ learner })))).toEqual([])
})

it.each([
  ['smote', 10_000, 0],
  ['smote', 50_000, 1],
  ['borderline-smote', 1000, 0],
  ['borderline-smote', 10_000, 1],
  ['enn', 1000, 1],
])('counts the pairs that %s compares, with %i minority rows', (id, minority, count) => {
  expect(warnings(990_000, minority, before({ id }))).toHaveLength(count)
})

it('counts only the rows that under-sampling leaves', () => {
  expect(warnings(990_000, 10_000, before({ id: 'random-under' }, 'svm'))).toEqual([])
  expect(warnings(990_000, 10_000, before({ id: 'random-under', ratio: 0.1 }, 'svm'))).toHaveLength(
    1,
  )
})
