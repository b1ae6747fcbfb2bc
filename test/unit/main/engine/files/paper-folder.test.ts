import { existsSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { fingerprint, MANIFEST, writeFolder } from '#engine/files/paper-folder'
import { scratchFolder } from '../../../../support/scratch'

const bundle = (files: Record<string, string>) => new Map(Object.entries(files))

function contents(folder: string) {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter(
    (name) => name !== MANIFEST && statSync(join(folder, name)).isFile(),
  )
  return Object.fromEntries(
    names.map((name) => [name.replaceAll('\\', '/'), readFileSync(join(folder, name), 'utf8')]),
  )
}

describe("a paper's folder", () => {
  it("loses the last bundle's files, and none of the user's", () => {
    const { folder, write } = scratchFolder()
    writeFolder(folder, bundle({ 'main.tex': '1', 'main.bbl': '1', 'tables/old.tex': '1' }))
    write('tables/mine.tex', 'mine')
    write('main.bbl', 'by BibTeX')
    const next = { 'main.tex': '2', 'main.bbl': '2', 'tables/new.tex': '2' }
    expect(writeFolder(folder, bundle(next))).toEqual([])
    expect(contents(folder)).toEqual({ ...next, 'tables/mine.tex': 'mine' })
  })

  it('keeps every edited version, and says so', () => {
    const { folder, write } = scratchFolder()
    writeFolder(folder, bundle({ 'main.tex': '1', 'tables/old.tex': '1' }))
    write('main.tex', 'first edit')
    write('tables/old.tex', 'edit')
    write('main.pdf', 'compiled')
    expect(writeFolder(folder, bundle({ 'main.tex': '2' }))).toEqual([
      expect.stringContaining('kept as main.edited.tex'),
      expect.stringContaining('tables/old.tex is no longer part'),
      expect.stringContaining('main.pdf is from before'),
    ])
    write('main.tex', 'second edit')
    writeFolder(folder, bundle({ 'main.tex': '3' }))
    expect(contents(folder)).toEqual({
      'main.tex': '3',
      'main.edited.tex': 'first edit',
      'main.edited-2.tex': 'second edit',
      'main.pdf': 'compiled',
      'tables/old.tex': 'edit',
    })
  })

  it("refuses to replace the user's own main.tex", () => {
    const { folder, write } = scratchFolder()
    write('main.tex', 'thesis')
    const files = bundle({ 'setup.tex': '1', 'main.tex': '1' })
    expect(() => writeFolder(folder, files)).toThrow(/main\.tex, which Ballast did not write/)
    expect(readdirSync(folder)).toEqual(['main.tex'])
  })

  it('is as it was when a file cannot be put in place', () => {
    const { folder, path, write } = scratchFolder()
    writeFolder(folder, bundle({ 'main.tex': '1', 'tables/a.tex': '1' }))
    write('main.tex', 'edit')
    // A link to a disk that is gone: nothing is there, and yet no folder can be made.
    symlinkSync(path('gone/figures'), path('figures'), 'junction')
    const before = readdirSync(folder)
    const files = bundle({ 'main.tex': '2', 'tables/a.tex': '2', 'figures/a.pdf': '2' })
    expect(() => writeFolder(folder, files)).toThrow(/Cannot write/)
    expect(readdirSync(folder)).toEqual(before)
    expect(readFileSync(path('main.tex'), 'utf8')).toBe('edit')
    expect(readFileSync(path('tables/a.tex'), 'utf8')).toBe('1')
  })

  it('removes nothing outside itself, whatever its record says', () => {
    const { path, write } = scratchFolder()
    write('notes.txt', 'mine')
    write(`paper/${MANIFEST}`, { files: { '../notes.txt': fingerprint('mine') } })
    writeFolder(path('paper'), bundle({ 'main.tex': '1' }))
    expect(existsSync(path('notes.txt'))).toBe(true)
  })
})
