// An ordinary user who may make no user namespaces, as on Ubuntu 24.04.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { expect, test } from '@playwright/test'
import { runQuietly } from '../../scripts/lib/processes.mjs'
import { requireRuntime } from '../../scripts/lib/runtime.mjs'
import { descendantsOf } from '../e2e/processes'
import { installedScript, linuxNode, newHome, newUserEnv, run } from './machine'
import { expectSameStudy } from './study'

const NOBODY = 65534

/** A home that holds the user's own copy of Electron, as Ballast's download leaves it. */
function ordinaryHome() {
  const home = newHome()
  const electron = join(home, '.cache', 'ballast', 'electron')
  fs.cpSync(fs.realpathSync(requireRuntime().folder), electron, { recursive: true })
  if (process.env.XAUTHORITY) fs.copyFileSync(process.env.XAUTHORITY, join(home, '.Xauthority'))
  runQuietly({ file: 'chown', args: ['-R', `${NOBODY}:${NOBODY}`, home] })
  return home
}

/**
 * The limit is set inside a namespace of the test's own, so the machine keeps its setting. That
 * namespace has every user, so that a set-user-ID program works as it does outside.
 */
async function startBallast(home: string, args: string[], allowedNamespaces = 0) {
  const limit = `echo ${allowedNamespaces} > /proc/sys/user/max_user_namespaces && exec "$@"`
  const child = spawn(
    'unshare',
    [
      ...['--user', 'sh', '-c', 'echo && read mapped && exec "$@"', 'sh', 'sh', '-c', limit, 'sh'],
      ...['setpriv', `--reuid=${NOBODY}`, `--regid=${NOBODY}`, '--clear-groups'],
      ...[linuxNode('nodejs=22'), installedScript('ballast.mjs'), ...args],
    ],
    { cwd: home, env: { ...newUserEnv(home), DISPLAY: process.env.DISPLAY } },
  )
  await once(child.stdout, 'data')
  for (const map of ['uid', 'gid']) fs.writeFileSync(`/proc/${child.pid}/${map}_map`, '0 0 65536')
  child.stdin.end('\n')
  const ended = Promise.all([once(child, 'exit'), text(child.stdout), text(child.stderr)])
  return {
    child,
    outcome: ended.then(([[status], stdout, stderr]) => ({ status, stdout, stderr })),
  }
}

async function expectSandboxedWindow(home: string, allowedNamespaces?: number) {
  fs.writeFileSync(join(home, 'claims.csv'), `size,class\n${'9,fraud\n1,ok\n2,ok\n'.repeat(20)}`)
  const { child, outcome } = await startBallast(home, ['claims.csv'], allowedNamespaces)
  try {
    // A file is among the recent ones once the page has loaded and a worker has read it.
    const memory = join(home, '.config', 'Ballast', 'desktop.json')
    const remembered = async () =>
      child.exitCode === null ? fs.existsSync(memory) && fs.readFileSync(memory, 'utf8') : outcome
    await expect.poll(remembered).toEqual(expect.stringContaining('claims.csv'))
    const statuses = descendantsOf(child).map(({ pid }) =>
      fs.readFileSync(`/proc/${pid}/status`, 'utf8'),
    )
    // The sandbox puts the page in a namespace of processes, and filters its system calls.
    expect(statuses).toContainEqual(expect.stringMatching(/^NSpid:\t\d+\t\d+[^]*^Seccomp:\t2/m))
  } finally {
    child.kill()
    await outcome
  }
}

test('without user namespaces, the study gives the same bytes', async () => {
  const home = ordinaryHome()
  await expectSameStudy(home, async (...args) => (await startBallast(home, args)).outcome)
})

test('without them, one message gives a command, after which the window opens', async () => {
  const home = ordinaryHome()
  const { status, stderr } = await (await startBallast(home, [])).outcome
  expect(status, stderr).toBe(2)
  const [cause, command] = stderr.split('\n')
  expect(cause).toMatch(/^error: Ballast cannot open its window.*user namespaces/)
  expect((await run(['sh', '-c', command.replaceAll('sudo ', '')], home)).status).toBe(0)
  await expectSandboxedWindow(home)
})

test('with them, the window opens at once', async () => {
  await expectSandboxedWindow(ordinaryHome(), 100)
})
