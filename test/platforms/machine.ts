import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { runQuietly } from '../../scripts/lib/processes.mjs'

export type Env = Record<string, string>

export interface Outcome {
  status: number | null
  stdout: string
  stderr: string
}

export const runPath = (...names: string[]) => join(process.env.BALLAST_PLATFORMS_FOLDER!, ...names)
export const installedScript = (name: string) => runPath('node_modules/ballast/scripts', name)
export const newHome = () => mkdtempSync(runPath('home-'))

/** None of the developer's settings: no database, cache, proxy or Electron. */
export function newUserEnv(home: string): Env {
  return { HOME: home, PATH: '/usr/sbin:/usr/bin:/sbin:/bin', LANG: 'C.UTF-8' }
}

export async function run([file, ...args]: string[], home: string, env?: Env): Promise<Outcome> {
  const child = spawn(file, args, {
    cwd: home,
    env: { ...newUserEnv(home), ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  })
  const ended = [once(child, 'exit'), text(child.stdout), text(child.stderr)] as const
  const [[status], stdout, stderr] = await Promise.all(ended)
  return { status, stdout, stderr }
}

/** The folder of a package such as `nodejs=22`, at the newest version that matches. */
export function fromCondaForge(spec: string, platform = 'linux-64') {
  const prefix = runPath(`${platform}-${spec.replace('=', '-')}`)
  const args = ['create', '-y', '-p', prefix, '--platform', platform, '-c', 'conda-forge', spec]
  if (!existsSync(prefix)) runQuietly({ file: 'micromamba', args })
  return prefix
}

export const linuxNode = (spec: string) => join(fromCondaForge(spec), 'bin', 'node')

export const NODES = ['nodejs=20', 'nodejs=22.12', 'nodejs=22', 'nodejs']
