import { spawnSync } from 'node:child_process'
import { isOnPath, isRoot, runQuietly } from './processes.mjs'
import { say, SetupError } from './project.mjs'
import { requireRuntime } from './runtime.mjs'
import { hasTex } from './tex.mjs'

/**
 * @param {string[]} packages
 * @param {string[]} [options] for apt-get
 */
function installDebianPackages(packages, options = []) {
  if (!isOnPath('apt-get')) {
    throw new SetupError(`Install your system's equivalents of: ${packages.join(' ')}`)
  }
  if (!isRoot) {
    throw new SetupError(
      `System packages are missing. Run this, then try again:\n  sudo apt-get install ${packages.join(' ')}`,
    )
  }
  say(`Installing ${packages.join(', ')}…`)
  const env = { DEBIAN_FRONTEND: 'noninteractive' }
  runQuietly({ file: 'apt-get', args: ['update'], env })
  runQuietly({ file: 'apt-get', args: ['install', '-y', ...options, ...packages], env })
}

/**
 * Electron links against desktop libraries, even when it runs as plain Node.
 * @returns {boolean} whether any had to be installed
 */
export function ensureElectronLibraries() {
  if (process.platform !== 'linux') return false
  const linked = spawnSync('ldd', [requireRuntime().executable], { encoding: 'utf8' }).stdout
  if (!linked?.includes('=> not found')) return false
  // Debian 13 and Ubuntu 24.04 renamed the sound library.
  const renamed = spawnSync('apt-cache', ['show', 'libasound2t64']).status === 0
  const sound = renamed ? 'libasound2t64' : 'libasound2'
  installDebianPackages(['libgtk-3-0', 'libnss3', sound, 'libgbm1'])
  return true
}

export function ensureXvfb() {
  if (!isOnPath('xvfb-run') || !isOnPath('xauth')) installDebianPackages(['xvfb', 'xauth'])
}

/**
 * The command that runs Node with these arguments under Xvfb, which is installed if need be.
 * @param {string[]} args
 */
export function onVirtualDisplay(args) {
  ensureXvfb()
  const screen = ['--auto-servernum', '--server-args=-screen 0 1920x1080x24']
  return { file: 'xvfb-run', args: [...screen, process.execPath, ...args] }
}

export function ensureTex() {
  if (hasTex()) return
  installDebianPackages(['texlive-latex-recommended', 'poppler-utils'], ['--no-install-recommends'])
}

/** What `npm run test:platforms` imitates other systems with. */
export function ensurePlatformTools() {
  if (process.platform !== 'linux' || process.arch !== 'x64' || !isRoot) {
    throw new SetupError(
      'These tests switch users and root folders, so they need root on Linux x64.',
    )
  }
  if (!isOnPath('micromamba')) {
    throw new SetupError('These tests get each Node from conda-forge. Put micromamba on the PATH.')
  }
  if (['wine', 'debootstrap', 'bwrap', 'openssl'].every(isOnPath)) return
  installDebianPackages(
    ['wine', 'wine64', 'debootstrap', 'bubblewrap', 'openssl'],
    ['--no-install-recommends'],
  )
}
