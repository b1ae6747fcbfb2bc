import { expect, test } from 'vitest'
import { formError } from '../../../renderer/experiments/form-error'
import { newMethod, newPreset } from '../../../renderer/experiments/methods'

const withMethod = (changes: object) => ({
  ...newPreset(),
  methods: [newMethod(), { ...newMethod(), name: 'Mine', ...changes }],
})
const tuned = (rounds: unknown, search = 'random') => ({ tune: { parameters: { rounds }, search } })

test.each([
  [{ learner: { id: 'boosted-trees', gamma: -1 } }, /^"Mine", γ: must be .*, not -1\.$/],
  [{ learner: { id: 'boosted-trees', rounds: '' } }, /^"Mine", Rounds: must be [^"]*\d\.$/],
  [{ samplers: [{ id: 'random-over' }, { id: 'smote', k: 0 }] }, /^"Mine", SMOTE Neighbours/],
  [{ name: ' ' }, /^Method 2, Name in tables: must not be empty\.$/],
  [{ threshold: { cost: { falseNegative: 0 } } }, /^"Mine", Cost of a miss: must be/],
  [{ sweep: { gamma: [1, 1] } }, /^"Mine", γ: lists a value twice\.$/],
  [{ sweep: { threshold: [2] } }, /^"Mine", Threshold: must be/],
  [tuned({ min: 'x', max: 9 }), /^"Mine", Rounds, From: must be a number\.$/],
  [tuned({ min: 9, max: 3 }), /^"Mine", Rounds: must have “From” below “To”\.$/],
  [tuned({ min: 3, max: 9 }, 'grid'), /^"Mine", Tuning: .* interval, set “Search” to “random”\.$/],
])('names the method and the field of %j', (changes, shown) => {
  expect(formError(withMethod(changes))).toMatch(shown)
})

test('names a field of the validation, and finds nothing in a new preset', () => {
  const validation = { kind: 'stratified' as const, folds: 1, repeats: 1 }
  expect(formError({ ...newPreset(), validation })).toMatch(/^Folds: must be/)
  expect(formError(newPreset())).toBeNull()
})
