import { describe, expect, it } from 'vitest'
import { parsePreset } from '#core/experiment/preset/parse'
import { LEARNERS } from '#core/methods/learners/catalogue'
import { SAMPLERS } from '#core/methods/samplers/catalogue'
import {
  describeMethod,
  isValid,
  movedUp,
  withUniqueName,
  newMethod,
  newPreset,
  newStep,
  readNumber,
  withPipeline,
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

describe("a method's name", () => {
  it('follows its steps, even with a suffix', () => {
    const second = withUniqueName(newMethod(), [newMethod()])
    expect(second.name).toBe(`${newMethod().name} (2)`)
    const changed = withPipeline(second, { samplers: [smote], learner: forest })
    expect(changed.name).toBe('SMOTE + Random forest')
  })

  it("is left alone once it is the user's", () => {
    expect(withPipeline({ ...newMethod(), name: 'Mine' }, { learner: forest }).name).toBe('Mine')
  })

  it('states the γ that will run, whatever is typed on the way', () => {
    const start = { ...newMethod(), name: 'Focal γ=2, depth 2' }
    const typed = ['', -1, 0, 0.5].reduce(
      (method, gamma) => withPipeline(method, { learner: { ...method.learner, gamma } }),
      start,
    )
    expect(typed.name).toBe('Focal γ=0.5, depth 2')
  })

  it('stands above what the method really does', () => {
    const method = { samplers: [smote], learner: { ...forest, trees: 7 }, threshold: 0.3 }
    expect(describeMethod(method)).toMatch(
      /^SMOTE.* → Random forest \(Trees = 7\) → Threshold = 0.3$/,
    )
  })
})
