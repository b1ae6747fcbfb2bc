import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { posix } from 'node:path'
import { expect, it } from 'vitest'

const PAGES = readdirSync('docs')
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`)

const proseOf = (page: string) => readFileSync(page, 'utf8').replace(/^```[^]*?^```/gm, '')

/** As GitHub makes them from the headings. */
function anchorsOf(page: string) {
  return [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  )
}

function linksIn(text: string, page: string) {
  return [...text.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].map(([, path, anchor]) => ({
    page,
    target: path === '' ? page : posix.join(posix.dirname(page), path),
    anchor,
  }))
}

it('links only to files and headings that exist', () => {
  const links = ['README.md', ...PAGES].flatMap((page) => linksIn(proseOf(page), page))
  const broken = links.filter(
    ({ target, anchor }) => !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor)),
  )
  expect(links.length).toBeGreaterThan(PAGES.length)
  expect(broken).toEqual([])
})

it('lists every page in the README’s table', () => {
  const rows = proseOf('README.md').match(/^\|.*/gm)!.join('\n')
  const listed = linksIn(rows, 'README.md').map(({ target }) => target)
  expect(PAGES.filter((page) => !listed.includes(page))).toEqual([])
})
