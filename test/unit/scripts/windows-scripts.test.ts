// What the scripts do for Windows, with its behaviour imitated.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { renamePatiently } from '../../../scripts/lib/patient-rename.mjs'
import { scratchFolder } from '../../support/scratch'

it.skipIf(process.platform === 'win32').each([
  ['linux', 'SIGINT,SIGTERM'],
  ['win32', 'SIGTERM'],
])('of SIGINT and then SIGTERM, the child of a launcher on %s gets %s', async (system, heard) => {
  const { write } = scratchFolder()
  // Two signals close together may be handled in either order, so the child lingers.
  const child = write(
    'child.cjs',
    `const heard = []
     for (const name of ['SIGINT', 'SIGTERM']) process.on(name, () => heard.push(name))
     process.on('SIGTERM', () => setTimeout(() => process.exit(console.log(heard.sort().join())), 300))
     setTimeout(() => {}, 60_000)
     console.error('listening')`,
  )
  const processes = new URL('../../../scripts/lib/processes.mjs', import.meta.url)
  const script = `const { runAttached } = await import(${JSON.stringify(processes)})
    Object.defineProperty(process, 'platform', { value: '${system}' })
    const ended = runAttached({ file: process.execPath, args: [${JSON.stringify(child)}] })
    process.on('SIGINT', () => process.kill(process.pid, 'SIGTERM'))
    process.exitCode = await ended`
  const launcher = spawn(process.execPath, [write('launcher.mjs', script)])
  const said = launcher.stdout.toArray()
  await once(launcher.stderr, 'data')
  launcher.kill('SIGINT')
  expect((await said).join('')).toBe(`${heard}\n`)
})

describe('a folder that another program holds', () => {
  function heldFor(attempts: number) {
    const { path, write } = scratchFolder()
    write('staged/electron.exe', '')
    const rename = vi.spyOn(fs, 'renameSync')
    onTestFinished(() => rename.mockRestore())
    for (let attempt = 0; attempt < attempts; attempt++) {
      rename.mockImplementationOnce(() => {
        throw Object.assign(new Error('It is held.'), { code: 'EPERM' })
      })
    }
    return { path, write, move: () => renamePatiently(path('staged'), path('runtime'), [1, 1]) }
  }

  it('is renamed once it is let go', () => {
    const { path, move } = heldFor(2)
    move()
    expect(fs.readdirSync(path('runtime'))).toEqual(['electron.exe'])
  })

  it('is given up on in the end', () => {
    expect(heldFor(3).move).toThrow('It is held.')
  })

  it('is not waited for if its new name is taken', () => {
    const { write, move } = heldFor(1)
    write('runtime/other', '')
    expect(move).toThrow('It is held.')
  })
})
