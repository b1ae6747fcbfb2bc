import { expect, it } from 'vitest'
import { describeValue } from '#core/base/declaration'
import { classWeightParameter } from '#core/methods/learners/class-weight'
import { readValue } from '../../../renderer/experiments/methods'

const readPerClass = (text: string) => readValue(classWeightParameter, text)

it('reads numbers by label, and writes them back', () => {
  const numbers = readPerClass('<=50K=2;  low risk = 0.5; ')
  expect(numbers).toEqual({ '<=50K': 2, 'low risk': 0.5 })
  expect(describeValue(numbers)).toBe('<=50K = 2; low risk = 0.5')
})

it.each(['a =', '= 2', 'a = 1; a = 2', 'a = 1; b'])('leaves %j as text, to be refused', (text) => {
  expect(readPerClass(text)).toBe(text)
})
