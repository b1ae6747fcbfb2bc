import { describe, expect, it } from 'vitest'
import { allows } from '#core/base/declaration'
import { parsePreset } from '#core/experiment/preset/parse'
import type { Method } from '#core/experiment/preset/types'
import { LEARNERS } from '#core/methods/learners/catalogue'
import { SAMPLERS } from '#core/methods/samplers/catalogue'
import {
  describeMethod,
  isValid,
  movedUp,
  newMethod,
  newStep,
  readValues,
} from '../../../renderer/experiments/methods'
import { withPipeline as withChanges } from '../../../renderer/experiments/method-names'
import {
  firstValues,
  intervalAround,
  variablesOf,
  varied,
  type Variation,
} from '../../../renderer/experiments/variations'

const withPipeline = (method: Method, changes: Partial<Method>) =>
  withChanges(method, changes, { builtIn: [], others: [] })

const read = (method: object) => parsePreset({ methods: [method] }, 'test').methods[0]
const variable = (method: Method, address: string) =>
  variablesOf(method).find((own) => own.address === address)!
const vary = (method: Method, address: string, variation: Variation | null) =>
  withPipeline(method, varied(method, variable(method, address), variation))

const rich = read({
  name: 'Rich',
  samplers: [{ id: 'smote' }, { id: 'smote' }],
  learner: { id: 'boosted-trees' },
  sweep: { 'smote.2.k': [3, 7] },
  tune: {
    parameters: {
      'smote.k': [1, 2],
      classWeight: ['none', { 'a,b': 2 }],
      l2: { min: 1, max: 9, scale: 'log' },
    },
    search: 'random',
    metric: 'iba',
    ibaAlpha: 0.5,
    budget: 7,
  },
  threshold: { cost: { falseNegative: 10 } },
  calibration: 'platt',
  innerFolds: 3,
})

describe('the forms', () => {
  it('can sweep or tune every parameter, and fix it again', () => {
    const methods = [
      ...LEARNERS.map((learner) => ({ learner: newStep(learner) })),
      ...SAMPLERS.map((sampler) => ({ samplers: [newStep(sampler)] })),
    ].map((steps) => withPipeline(newMethod(), steps))
    for (const method of methods) {
      for (const own of variablesOf(method)) {
        for (const kind of own.isTunable ? (['swept', 'tuned'] as const) : (['swept'] as const)) {
          const changed = vary(method, own.address, { kind, candidates: firstValues(own) })
          expect(kind === 'swept' ? changed.sweep : changed.tune?.parameters).toEqual({
            [own.address]: firstValues(own),
          })
          expect(read(changed)).toEqual(changed)
          expect(vary(changed, own.address, null)).toEqual(method)
        }
      }
    }
  })

  it('lose nothing of a method that is edited and written out', () => {
    const edited = withPipeline(rich, { learner: { ...rich.learner, rounds: 5 } })
    expect(read(JSON.parse(JSON.stringify(edited)))).toEqual({ ...rich, learner: edited.learner })
  })

  it('keep each list of values with its sampler', () => {
    const swapped = withPipeline(rich, { samplers: movedUp(rich.samplers, 1) })
    expect(swapped.sweep).toEqual({ 'smote.k': [3, 7] })
    expect(swapped.tune?.parameters['smote.2.k']).toEqual([1, 2])
    const second = withPipeline(rich, { samplers: rich.samplers.slice(1) })
    expect(second.sweep).toEqual({ 'smote.k': [3, 7] })
    expect(Object.keys(second.tune!.parameters)).toEqual(['classWeight', 'l2'])
  })

  it("do not hand one learner's values to the next", () => {
    const logistic = newStep(LEARNERS.find(({ id }) => id === 'logistic')!)
    expect(withPipeline(rich, { learner: logistic }).tune?.parameters).toEqual({
      'smote.k': [1, 2],
    })
  })

  it('let no name or description state a γ that is tuned', () => {
    const tuned = vary({ ...newMethod(), name: 'Focal γ=2' }, 'gamma', {
      kind: 'tuned',
      candidates: [0, 1],
    })
    expect(tuned.name).toBe('Focal γ tuned')
    expect(describeMethod(tuned)).toBe('Boosted trees (γ tuned over {0, 1}) → Tuned for G-mean')
    expect(vary(tuned, 'gamma', null).name).toBe('Focal γ=2')
  })

  it('read a list of values, and refuse what is not one', () => {
    const { parameter } = variable(rich, 'classWeight')
    expect(readValues(parameter, 'none, 2.5,a = 2; b = 1, ')).toEqual(['none', 2.5, { a: 2, b: 1 }])
    const candidates = readValues(parameter, '1 2')
    expect(isValid(rich)).toBe(true)
    expect(isValid(vary(rich, 'classWeight', { kind: 'swept', candidates }))).toBe(false)
  })
})

describe('the first interval', () => {
  it('spans the values given, or lies around a lone one', () => {
    const range = { min: 1, max: 150, integer: true }
    expect(intervalAround([30, 5], range)).toMatchObject({ min: 5, max: 30 })
    expect(intervalAround([99], range)).toMatchObject({ min: 49, max: 150 })
  })

  it('can be run as it is, for every number of every learner', () => {
    for (const learner of LEARNERS) {
      const method = read({ learner: { id: learner.id } })
      for (const variable of variablesOf(method)) {
        const { range } = variable.parameter
        if (!range || !variable.isTunable) continue
        const { min, max } = intervalAround(firstValues(variable), range)
        const isSound = min < max && [min, max].every((end) => allows(variable.parameter, end))
        expect(isSound, `${learner.id} ${variable.address}: ${min} to ${max}`).toBe(true)
      }
    }
  })
})
