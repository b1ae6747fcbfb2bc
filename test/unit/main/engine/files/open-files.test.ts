// Windows refuses to rename over a file that is open. Here its refusal is simulated.
import { readdirSync, readFileSync } from 'node:fs'
import { expect, it, onTestFinished, vi } from 'vitest'
import { writeFileAtomically } from '#engine/files/files'
import { writeFolder } from '#engine/files/paper-folder'
import { scratchFolder } from '../../../../support/scratch'

const held = vi.hoisted(() => ({ path: '', code: '', times: 0 }))
vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>()
  const renameSync = (from: string, to: string) => {
    if (![from, to].includes(held.path) || held.times-- <= 0) return fs.renameSync(from, to)
    throw Object.assign(new Error(held.code), { code: held.code })
  }
  return { ...fs, renameSync }
})

function holdOnWindows(path: string, code: string, times: number) {
  Object.assign(held, { path, code, times })
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32')
  onTestFinished(() => platform.mockRestore())
}

it.each(['EPERM', 'EBUSY'])('waits for a file that is held for a moment, with %s', (code) => {
  const path = scratchFolder().write('a.csv', 'old')
  holdOnWindows(path, code, 2)
  writeFileAtomically(path, 'new')
  expect(readFileSync(path, 'utf8')).toBe('new')
})

it('names a file that stays open, and leaves it as it was', () => {
  const { folder, path } = scratchFolder()
  const bundle = (text: string) => new Map(['main.tex', 'main.docx'].map((name) => [name, text]))
  writeFolder(folder, bundle('old'))
  const contents = () => readdirSync(folder).map((name) => readFileSync(path(name), 'utf8'))
  const before = contents()
  holdOnWindows(path('main.docx'), 'EPERM', Infinity)
  const message = `${path('main.docx')} is open in another program`
  expect(() => writeFileAtomically(path('main.docx'), 'new')).toThrow(message)
  expect(() => writeFolder(folder, bundle('new'))).toThrow(message)
  expect(contents()).toEqual(before)
})
