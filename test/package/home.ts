import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { test } from '@playwright/test'
import { npmCommand } from '../../scripts/lib/processes.mjs'

type Env = Record<string, string | undefined>

/** Settings that `npm run` and the developer's shell would otherwise hand down. */
const INHERITED = /^(ELECTRON_|BALLAST_|npm_(command|package_|lifecycle_|config_local_prefix))/

/** A new user's machine, in a folder that lasts for one file's tests. */
export function newHome() {
  test.skip(process.platform !== 'linux', 'These checks know where Linux keeps things.')
  let folder: string
  test.beforeAll(() => void (folder = mkdtempSync(join(tmpdir(), 'ballast home-'))))
  test.afterAll(() => rmSync(folder, { recursive: true, force: true }))
  const path = (...names: string[]) => join(folder, ...names)

  const options = (env: Env = {}, cwd = folder) => ({
    cwd,
    env: {
      ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name))),
      XDG_CONFIG_HOME: path('config'),
      XDG_CACHE_HOME: path('cache'),
      // The mirror is on loopback, out of any proxy's reach.
      no_proxy: `127.0.0.1,${process.env.no_proxy ?? process.env.NO_PROXY ?? ''}`,
      ...env,
    },
  })
  const run = async (file: string, args: string[], env?: Env, cwd?: string) =>
    promisify(execFile)(file, args, { ...options(env, cwd), maxBuffer: 1 << 28 })

  return {
    path,
    run,
    npm(args: string[], cwd?: string) {
      const command = npmCommand(args)
      // With no Python, anything that calls node-gyp fails, as it would with no compiler.
      const env = { NODE_GYP_FORCE_PYTHON: path('no-python'), npm_config_prefix: path('prefix') }
      return run(command.file, command.args, env, cwd)
    },
    /** Starts a program that keeps running. */
    start(file: string, args: string[], env?: Env) {
      const child = spawn(file, args, options(env))
      const exited = once(child, 'exit')
      let log = ''
      child.stderr.on('data', (text) => (log += text))
      return { log: () => log, stop: () => (child.kill(), exited) }
    },
    /** One cut separates the classes, so a tree's F1 is 1. */
    writeClaims() {
      const rows = `${'9,fraud\n'.repeat(20)}${'1,ok\n'.repeat(80)}`
      writeFileSync(path('claims.csv'), `size,class\n${rows}`)
      return path('claims.csv')
    },
  }
}

export const TREE = { name: 'Trial', methods: [{ name: 'Tree', learner: { id: 'decision-tree' } }] }
