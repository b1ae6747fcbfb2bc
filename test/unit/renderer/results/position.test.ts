import { expect, it } from 'vitest'
import { moved } from '../../../../renderer/results/table/position'
import { experiment, tableOf } from '../../core/report/experiments'

const table = tableOf(experiment(['x', 'y'], ['A', 'B'], () => [[1, 1, 0, 4]]))
const at = ([group, row, column]: number[]) => ({ group, row, column })

it.each([
  ['ArrowDown', [0, 1, 3], [1, 0, 3]],
  ['ArrowUp', [1, 0, 3], [0, 1, 3]],
  ['ArrowDown', [1, 1, 3], [1, 1, 3]],
  ['ArrowUp', [0, 0, 3], [0, 0, 3]],
  ['ArrowLeft', [0, 0, 0], [0, 0, 0]],
  ['ArrowRight', [0, 0, 6], [0, 0, 6]],
  ['End', [1, 0, 2], [1, 0, 6]],
])('%s leads from %j to %j', (key, from, to) => {
  expect(moved(at(from), key, table)).toEqual(at(to))
})

it('leaves other keys to the browser', () => {
  expect(moved(at([0, 0, 0]), 'Tab', table)).toBeNull()
})
