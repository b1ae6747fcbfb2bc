import { describe, expect, it } from 'vitest'
import { allows } from '#core/base/declaration'
import { parsePreset } from '#core/experiment/preset/parse'
import { LEARNERS } from '#core/methods/learners/catalogue'
import { SAMPLERS } from '#core/methods/samplers/catalogue'
import {
  describeMethod,
  isValid,
  movedUp,
  newMethod,
  newPreset,
  newStep,
  readingsOf,
  readNumber,
  readValues,
} from '../../../renderer/experiments/methods'

const forest = newStep(LEARNERS.find(({ id }) => id === 'random-forest')!)
const smote = newStep(SAMPLERS.find(({ id }) => id === 'smote')!)

describe('the forms', () => {
  it('start every sampler and learner as the preset reader would', () => {
    const methods = LEARNERS.map((learner) => ({
      ...newMethod(),
      name: learner.id,
      samplers: learner.decidesForItself ? [] : SAMPLERS.map(newStep),
      learner: newStep(learner),
    }))
    const bare = LEARNERS.map(({ id, decidesForItself }) => ({
      name: id,
      samplers: decidesForItself ? [] : SAMPLERS.map(({ id }) => ({ id })),
      learner: { id },
    }))
    expect({ ...newPreset(), methods }).toEqual(parsePreset({ methods: bare }, 'test'))
  })

  it.each([
    ['0.10', 0.1],
    [' 1e3 ', 1000],
    ['-.5', -0.5],
    ['2.', 2],
  ])('read %j as a number', (text, value) => {
    expect(readNumber(text)).toBe(value)
  })

  it.each(['', ' ', '0,1', '1,000', '0x10', '3 trees', '1e999'])('do not guess at %j', (text) => {
    expect(readNumber(text)).toBe(text)
    expect(isValid({ ...newMethod(), learner: { ...forest, trees: text } })).toBe(false)
  })

  it('move an item up by one', () => {
    expect(movedUp(['a', 'b', 'c', 'd'], 2)).toEqual(['a', 'c', 'b', 'd'])
  })
})

describe('a typed list', () => {
  const { gamma, rounds, classWeight } = LEARNERS[0].parameters

  it.each([
    [gamma, '0,5, 1, 2', ['0.5, 1, 2', '0, 5, 1, 2']],
    [gamma, '0,5', ['0.5', '0, 5']],
    [gamma, '0,5, 1.5', ['0.5, 1.5', '0, 5, 1.5']],
    [gamma, '0,1,2', ['0, 1, 2']],
    [rounds, '100, 1,500', ['100, 1500', '100, 1, 500']],
    [classWeight, 'a = 1,5', ['a = 1.5', 'a = 1, 5']],
  ])('is refused where a comma may belong to a number: %#', (parameter, text, readings) => {
    expect(readValues(parameter, text).every((value) => allows(parameter, value))).toBe(false)
    expect(readingsOf(parameter, text)).toEqual(readings)
  })

  it.each([
    [gamma, '0, 5, 1, 2', [0, 5, 1, 2]],
    [gamma, '0,0.5,1', [0, 0.5, 1]],
    [rounds, '10,20,50', [10, 20, 50]],
  ])('is read where it can mean only one thing: %#', (parameter, text, values) => {
    expect(readValues(parameter, text)).toEqual(values)
    expect(readingsOf(parameter, text)).toEqual([])
  })
})

describe("a method's description", () => {
  it('says what the method really does', () => {
    const method = { samplers: [smote], learner: { ...forest, trees: 7 }, threshold: 0.3 }
    expect(describeMethod(method)).toMatch(
      /^SMOTE.* → Random forest \(Trees = 7\) → Threshold = 0.3$/,
    )
  })
})
