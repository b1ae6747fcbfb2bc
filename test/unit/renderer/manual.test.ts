import { expect, test } from 'vitest'
import { createSSRApp, h } from 'vue'
import { renderToString } from 'vue/server-renderer'
import { TOPICS } from '../../../renderer/help/help-store'
import { CONTENTS, follow, hasPage } from '../../../renderer/help/manual'
import { renderPage } from '../../../renderer/help/render-page'

const htmlOf = (path: string) =>
  renderToString(
    createSSRApp(() =>
      h(
        'div',
        renderPage(path, () => undefined),
      ),
    ),
  )

test('a link is followed from its page, and one to the web leads to no page', () => {
  expect(follow('data.md#rarity', 'docs/paper.md')).toBe('docs/data.md#rarity')
  expect(follow('#γ', 'docs/paper.md')).toBe('docs/paper.md#γ')
  expect(follow('../CHANGELOG.md', 'docs/paper.md')).toBe('CHANGELOG.md')
  expect(hasPage(follow('https://example.org/docs/data.md', 'docs/paper.md'))).toBe(false)
})

test('every topic and link leads to a heading, and every picture is there', async () => {
  const pages = new Map<string, string>()
  for (const { path } of CONTENTS.flatMap((group) => group.pages)) {
    expect(hasPage(path), path).toBe(true)
    pages.set(path, await htmlOf(path))
  }
  const html = [...pages.values()].join('')
  const links = Array.from(html.matchAll(/<a href="([^"]*)"/g), ([, address]) => address)
  expect(links.length).toBeGreaterThan(100)
  const broken = [...Object.values(TOPICS), ...links].filter((address) => {
    const [path, anchor] = address.split('#')
    return anchor ? !pages.get(path)?.includes(`data-anchor="${anchor}"`) : !hasPage(path)
  })
  expect(broken).toEqual([])
  expect(html).toContain('<img src=')
  expect(html).not.toMatch(/<img (?!src=)/)
})

test('what looks like a tag stays text, and a script is shown as code', async () => {
  expect(await htmlOf('docs/formats.md')).toContain('<code>&lt;null&gt;</code>')
  expect(await htmlOf('docs/own-method.py')).toMatch(/^<div><pre>.*import /s)
})
