import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, describe, expect, it } from 'vitest'
import { fileNameFor } from '../../../../main/desktop/file-name'
import { SavedState } from '../../../../main/desktop/saved-state'
import { pageFile } from '../../../../main/desktop/page-files'

const folder = mkdtempSync(join(tmpdir(), 'ballast-desktop-'))
afterAll(() => rmSync(folder, { recursive: true }))

describe("the page's files", () => {
  it('are found under its folder, with their type', () => {
    expect(pageFile('ballast://app/assets/a.js?x=1', folder)).toEqual({
      path: join(folder, 'assets', 'a.js'),
      type: 'text/javascript',
    })
  })

  it('never lie outside it', () => {
    expect(pageFile('ballast://app/../../a.js', folder)?.path).toBe(join(folder, 'a.js'))
    expect(pageFile('ballast://app/%2e%2e/a.js', folder)?.path).toBe(join(folder, 'a.js'))
    expect(pageFile('ballast://other/a.js', folder)).toBeUndefined()
    expect(pageFile('ballast://app/ballast.db', folder)).toBeUndefined()
  })
})

describe('a suggested file name', () => {
  it.each([
    ['Focal γ=2', 'Focal γ=2.tex'],
    ['table.tex', 'table.tex'],
    ['../../a/b: c?', 'a-b- c.tex'],
    ['Aux', 'Aux_.tex'],
    ['com1.old', 'com1_.old.tex'],
    ['auxiliary', 'auxiliary.tex'],
    ['..', 'untitled.tex'],
    ['x'.repeat(300), `${'x'.repeat(60)}.tex`],
  ])('for %s', (name, expected) => {
    expect(fileNameFor(name, 'tex')).toBe(expected)
  })
})

describe("the desktop's memory", () => {
  it('keeps the ten newest files, each once', () => {
    const path = join(folder, 'recent.json')
    const saved = new SavedState(path)
    for (const name of 'abcdefghijkc') saved.addRecentFiles([name])
    expect(new SavedState(path).values.recentFiles.join('')).toBe('ckjihgfedb')
  })

  it.each(['{"bounds":', '{"bounds":{"width":-1}}'])('starts afresh from %s', (text) => {
    const path = join(folder, 'damaged.json')
    writeFileSync(path, text)
    expect(new SavedState(path).values).toEqual({ maximised: false, recentFiles: [], views: [] })
  })
})
