import { expect, it } from 'vitest'
import { preferredPosition } from '#engine/pool/pool'

const queue = ['a', 'a', 'b', 'c', undefined].map((shares) => ({ shares }))

it.each([
  ['goes on with its own fold', 'b', ['a'], 2],
  ['leaves a fold to the worker that has begun it', 'z', ['a', 'b'], 3],
  ['takes the first task when it is alone', undefined, [], 0],
  ['takes a task that shares nothing', 'z', ['a', 'b', 'c', undefined], 4],
])('a worker %s', (_name, own, others, position) => {
  expect(preferredPosition(queue, own, others)).toBe(position)
})

it('a worker helps with a begun fold when no other is left', () => {
  expect(preferredPosition(queue.slice(0, 2), 'z', ['a'])).toBe(0)
})
