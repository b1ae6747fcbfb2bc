import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { parsePreset } from '#core/experiment/preset/parse'
import type { Method } from '#core/experiment/preset/types'
import { LEARNERS } from '#core/methods/learners/catalogue'
import { SAMPLERS } from '#core/methods/samplers/catalogue'
import {
  hasAutomaticName,
  withPipeline,
  withUniqueName,
} from '../../../renderer/experiments/method-names'
import { newMethod, newStep } from '../../../renderer/experiments/methods'

const builtIn = readdirSync('resources/presets').flatMap(
  (file) =>
    parsePreset(JSON.parse(readFileSync(`resources/presets/${file}`, 'utf8')), file).methods,
)
const named = (name: string) => builtIn.find((method) => method.name === name)!
const step = (id: string) => newStep([...LEARNERS, ...SAMPLERS].find((own) => own.id === id)!)
const edit = (method: Method, changes: Partial<Method>, others: Method[] = []) =>
  withPipeline(method, changes, { builtIn, others })
const set = (method: Method, settings: object, others?: Method[]) =>
  edit(method, { learner: { ...method.learner, ...settings } }, others)

test('a built-in name follows each step, one edit after another', () => {
  const sampled = edit(named('Borderline-SMOTE + RF'), { samplers: [step('adasyn')] })
  expect(sampled.name).toBe('ADASYN + Random forest')
  expect(edit(sampled, { learner: step('naive-bayes') }).name).toBe('ADASYN + Naive Bayes')
})

test('every built-in name follows, also in a duplicate that was saved and opened again', () => {
  for (const method of builtIn) {
    const methods = [method, withUniqueName(method, [method])]
    for (const opened of parsePreset(JSON.parse(JSON.stringify({ methods })), 'saved').methods) {
      expect(edit(opened, {}).name).toBe(opened.name)
      expect(edit(opened, { samplers: [], learner: step('naive-bayes') }).name).toBe('Naive Bayes')
    }
  }
})

test.each([
  ['Focal γ=2', { gamma: 0.25 }, 'Focal γ=0.25'],
  ['Focal γ=2', { rounds: 7 }, 'Focal γ=2'],
  ['SMOTE + RF', { trees: 7 }, 'SMOTE + RF'],
  ['Balanced focal γ=2', { classWeight: 'none' }, 'Boosted trees γ=2'],
  ['Borderline-SMOTE + GBDT', { gamma: 2 }, 'Borderline-SMOTE + Boosted trees'],
  ['Auto for G-mean', { metric: 'f1' }, 'Auto'],
])('%s with %j is %s, which still follows', (name, settings, expected) => {
  const changed = set(named(name), settings)
  expect(changed.name).toBe(expected)
  expect(hasAutomaticName(changed, builtIn)).toBe(true)
})

test('it keeps the value that it stated, and says what is swept, tuned or calibrated', () => {
  const focal = named('Focal γ=1')
  expect(edit(focal, { samplers: [step('smote')] }).name).toBe('SMOTE + Boosted trees γ=1')
  const calibrated = edit(focal, { calibration: 'platt' })
  expect(calibrated.name).toBe('Focal γ=1 (calibrated)')
  expect(edit(calibrated, { calibration: undefined }).name).toBe('Focal γ=1')
  const sweep = { classWeight: ['none', 'balanced'] }
  expect(edit(named('Balanced focal γ=2'), { sweep }).name).toBe('Boosted trees γ=2')
})

test('it has a number only while another method has the same name', () => {
  const others = [named('Focal γ=2')]
  const same = set(named('Focal γ=1'), { gamma: 2 }, others)
  expect(same.name).toBe('Focal γ=2 (2)')
  expect(withUniqueName(same, [...others, same]).name).toBe('Focal γ=2 (3)')
  expect(set(same, { gamma: 2.5 }, others).name).toBe('Focal γ=2.5')
})

test("the user's name stays, even if a built-in method of other steps has it", () => {
  for (const name of ['Mine', 'Focal', 'No resampling']) {
    expect(edit({ ...newMethod(), name }, { learner: step('knn') }).name).toBe(name)
  }
})

test("a value in the user's name is the one that will run, whatever is typed on the way", () => {
  const start = { ...newMethod(), name: 'Mine γ=2, Rounds=100, deep' }
  const typed = ['', -1, 0, 0.5].reduce((method, gamma) => set(method, { gamma }), start)
  expect(set(typed, { rounds: 9 }).name).toBe('Mine γ=0.5, Rounds=9, deep')
  expect(edit(typed, { learner: step('adaboost') }).name).toBe('Mine, Rounds=50, deep')
})
