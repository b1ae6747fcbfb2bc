import { expect, it } from 'vitest'
import { pin } from '#engine/store/version-7/pin'
import { read } from '../../../core/read/reading'

it('pins as nominal what version 6 read as text, so that the file gives the same inputs', () => {
  const text =
    'day,share,gaps,word,class\n2024-01-31,5%,NULL,x,a\n2024-01-02,7%,NULL,y,b\n2024-01-02,5%,3,y,b'
  const stored = read(text, { nominal: ['day', 'share', 'gaps'] })
  const { options } = pin(stored, {}, false)
  expect(options.nominal).toEqual(['day', 'share', 'gaps'])
  expect(read(text, options).features).toEqual(stored.features)
})
