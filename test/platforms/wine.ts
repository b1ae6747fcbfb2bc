import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { runQuietly } from '../../scripts/lib/processes.mjs'
import { fromCondaForge, installedScript, run, runPath, type Env, type Outcome } from './machine'

export const windowsPath = (path: string) => `Z:${path.replaceAll('/', '\\')}`
export const windowsNode = (spec = 'nodejs=22') => join(fromCondaForge(spec, 'win-64'), 'node.exe')

export function wineEnv(): Env {
  const env = {
    WINEPREFIX: runPath('wine'),
    WINEDEBUG: '-all',
    WINEDLLOVERRIDES: 'mscoree,mshtml=',
  }
  if (!existsSync(env.WINEPREFIX)) {
    runQuietly({ file: 'wine', args: ['winecfg', '-v', 'win10'], env: { ...env, DISPLAY: '' } })
  }
  return env
}

/** It ends the programs of this run's Wine alone. */
export const stopWine = () => run(['wineserver', '-k'], runPath(), wineEnv())

/** Runs Windows' Node, with the two profiles in the home folder. */
export async function onWindows(home: string, args: string[], env?: Env): Promise<Outcome> {
  const profiles = [
    ...['set', `APPDATA=${windowsPath(join(home, 'roaming'))}&`],
    ...['set', `LOCALAPPDATA=${windowsPath(join(home, 'local'))}&`],
  ]
  // Under Wine, Node cannot write to a pipe from Linux.
  const line = [...profiles, windowsPath(windowsNode()), ...args, '>', 'stdout', '2>', 'stderr']
  const quietly = ['sh', '-c', 'exec "$@" > /dev/null 2>&1', 'sh']
  const { status } = await run([...quietly, 'wine', 'cmd', '/c', ...line], home, {
    ...wineEnv(),
    ...env,
  })
  const [stdout, stderr] = ['stdout', 'stderr'].map((name) =>
    readFileSync(join(home, name), 'utf8'),
  )
  return { status, stdout, stderr }
}

export const ballastOnWindows =
  (home: string) =>
  (...args: string[]) =>
    onWindows(home, [windowsPath(installedScript('ballast.mjs')), ...args])
