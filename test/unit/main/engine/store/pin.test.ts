import { expect, it } from 'vitest'
import { pin } from '#engine/store/version-7/pin'
import { read } from '../../../core/read/reading'

const file = (kinds: string[]) =>
  `x,kind,class\n${kinds.map((kind, row) => `${row % 3}.5,${kind},${row % 2}\n`).join('')}`

it('pins the spellings that version 6 kept apart, and only those', () => {
  const text = file(['Red', 'red', 'blue', 'blue', 'red', 'Red'])
  const released = read(text, { spellings: 'apart' })
  const { options } = pin(released, {}, false)
  expect(read(text, options).features[1]).toMatchObject({ categories: ['Red', 'blue', 'red'] })
  expect(pin(read(text), {}, false).options.spellings).toBeUndefined()
})

it('pins a NULL that version 6 took for a class', () => {
  const text = 'x,class\n1.5,0\n2.5,NULL\n3.5,1\n4.5,NA\n5.5,0\n'
  const released = read(text, { nominal: ['class'], missing: ['NA'] })
  expect(read(text, pin(released, {}, false).options).classes).toEqual(['0', '1', 'NULL'])
})

it('pins as nominal what version 6 read as text, so that the file gives the same inputs', () => {
  const text =
    'day,share,gaps,word,class\n2024-01-31,5%,NULL,x,a\n2024-01-02,7%,NULL,y,b\n2024-01-02,5%,3,y,b'
  const stored = read(text, { nominal: ['day', 'share', 'gaps'] })
  const { options } = pin(stored, {}, false)
  expect(options.nominal).toEqual(['day', 'share', 'gaps'])
  expect(read(text, options).features).toEqual(stored.features)
})
