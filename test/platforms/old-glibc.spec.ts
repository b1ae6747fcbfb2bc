import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@playwright/test'
import { runQuietly } from '../../scripts/lib/processes.mjs'
import { cacheFolder } from '../../scripts/lib/project.mjs'
import { installedScript, linuxNode, newHome, run, runPath, type Env } from './machine'
import { expectSameStudy } from './study'

/** It takes minutes to fetch, so it is kept. */
function debian11() {
  const system = join(cacheFolder, 'platforms', 'debian-11')
  if (existsSync(system)) return system
  const draft = `${system}.part`
  rmSync(draft, { recursive: true, force: true })
  mkdirSync(draft, { recursive: true })
  runQuietly({
    file: 'debootstrap',
    args: ['--variant=minbase', '--include=g++', 'bullseye', draft],
  })
  renameSync(draft, system)
  return system
}

function ballastOnDebian11(home: string, env?: Env) {
  const mounts = [
    ...['--ro-bind', debian11(), '/', '--dev', '/dev', '--proc', '/proc', '--tmpfs', '/tmp'],
    ...['--bind', runPath(), runPath(), '--chdir', home],
  ]
  const command = [linuxNode('nodejs=22'), installedScript('ballast.mjs')]
  return (...args: string[]) => run(['/usr/bin/bwrap', ...mounts, ...command, ...args], home, env)
}

test('on Debian 11 with no compiler, one message names the cause and the command', async () => {
  const home = newHome()
  writeFileSync(join(home, 'apt-get'), '')
  expect(await ballastOnDebian11(home, { PATH: home })('list')).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(
      /^.*glibc 2\.34.* has 2\.31.*\n {2}sudo apt-get install g\+\+\n$/,
    ),
  })
})

test('on Debian 11, SQLite is compiled once, and the study gives the same bytes', async () => {
  const home = newHome()
  const ballast = ballastOnDebian11(home)
  expect((await ballast('list')).stderr).toContain('Compiling')
  expect((await ballast('list')).stderr).toMatch(/^There are no experiments/)
  await expectSameStudy(home, ballast)
})
