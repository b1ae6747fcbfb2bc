import { expect, it } from 'vitest'
import { LEARNERS } from '#core/methods/learners/catalogue'
import { WORKS, type ReferenceKey } from '#core/methods/bibliography/works'
import { bibtex, plainReference } from '#core/report/paper/references'
import { SAMPLERS } from '#core/methods/samplers/catalogue'

it('gives every method a reference, but for Ballast’s own', () => {
  const uncited = [...LEARNERS, ...SAMPLERS].filter(({ references }) => !references?.length)
  expect(uncited.map(({ id }) => id)).toEqual(['auto'])
})

it('writes BibTeX in ASCII, with accents escaped and capitals protected', () => {
  const text = bibtex(Object.keys(WORKS) as ReferenceKey[])
  expect(text).toMatch(/^[\n -~]+$/)
  expect(text).not.toContain('undefined')
  expect(text).toContain('author = {Dem{\\v{s}}ar, J.}')
  expect(text).toContain('title = {Two modifications of {CNN}}')
  expect(text).toContain('title = {{kNN} approach')
  expect(text).toContain('Materials \\& Continua')
})

it('writes a reference in words', () => {
  expect(plainReference('cortes1995')).toBe(
    'Cortes, C. and Vapnik, V. (1995). Support-vector networks. Machine Learning, 20(3), 273–297.',
  )
})
