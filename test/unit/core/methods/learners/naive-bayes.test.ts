import { expect, test } from 'vitest'
import { naiveBayes } from '#core/methods/learners/naive-bayes'
import { fit, numeric } from '../../../../support/made-up-data'

const labels = Int32Array.from([0, 0, 0, 0, 1, 1, 1, 1])
const telling = numeric([1, 2, 3, 2, 7, 8, 9, 8])

test.each([1, 1e7, 1e-7])("one column's unit, here %d, does not blur another", (unit) => {
  // Both classes have the same times, so they say nothing.
  const time = numeric([1, 2, 3, 4, 1, 2, 3, 4].map((day) => (170 + day) * unit))
  const { model } = fit(naiveBayes, { features: [telling, time], labels, classes: ['a', 'b'] })
  // Normal curves about 2 and 8 with the variance 1/2: at 5.1 the log odds are 3.1² − 2.9².
  const [, share] = model.predict([numeric([5.1]), numeric([172 * unit])])
  expect(share).toBeCloseTo(1 / (1 + Math.exp(-1.2)), 6)
})
