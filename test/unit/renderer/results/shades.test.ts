import { expect, test } from 'vitest'
import { shadesOf } from '../../../../renderer/results/overview/shades'

test('a shade follows the rank, and tied values share one', () => {
  expect(shadesOf([0.9, null, 0.1, 0.11], false)).toEqual([1, null, 0, 0.5])
  expect(shadesOf([0.9, 0.1, 0.1], true)).toEqual([0, 0.75, 0.75])
  expect(shadesOf([0.9, null], false)).toEqual([null, null])
})
