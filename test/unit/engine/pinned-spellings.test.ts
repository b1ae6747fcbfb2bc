import { expect, it } from 'vitest'
import { pin } from '#engine/store/version-7/pin'
import { read } from '../formats/reading'

const file = (kinds: string[]) =>
  `x,kind,class\n${kinds.map((kind, row) => `${row % 3}.5,${kind},${row % 2}\n`).join('')}`

it('pins the spellings that version 6 kept apart, and only those', () => {
  const text = file(['Red', 'red', 'blue', 'blue', 'red', 'Red'])
  const released = read(text, { spellings: 'apart' })
  const { options } = pin(released, {}, false)
  expect(read(text, options).features[1]).toMatchObject({ categories: ['Red', 'blue', 'red'] })
  expect(pin(read(text), {}, false).options.spellings).toBeUndefined()
})
