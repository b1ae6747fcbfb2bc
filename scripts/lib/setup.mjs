import { join } from 'node:path'
import { ensureRuntime } from './install-runtime.mjs'
import { npmCommand, runQuietly } from './processes.mjs'
import { packageCommand, root, say } from './project.mjs'
import { onModernNode } from './runtime.mjs'
import { whenChanged } from './stamps.mjs'
import { ensureElectronLibraries } from './system-packages.mjs'

const buildInputs = [
  ...['core', 'main', 'preload', 'renderer', 'resources', 'scripts/bundle'],
  ...['package.json', 'package-lock.json', 'electron.vite.config.ts', 'scripts/build-kernels.mjs'],
  // The manual, which Help shows.
  ...['docs', 'CHANGELOG.md', 'LICENSE', 'scripts/cluster'],
]

/** @param {string} [project] a folder with a lock file, relative to the root */
export function ensurePackages(project = '.') {
  const lock = join(project, 'package-lock.json')
  whenChanged(join(project, 'node_modules', '.ballast-stamp'), [lock], () => {
    say('Installing packages…')
    // An npm that started this script hands its own flags down, such as `--global`.
    const here = ['--prefix', join(root, project), '--global=false', '--dry-run=false']
    runQuietly(npmCommand(['ci', '--ignore-scripts', '--include=dev', ...here]))
  })
}

function ensureElectron() {
  ensureRuntime()
  ensureElectronLibraries()
}

/**
 * Vite runs on the Nodes that can require an ES module, so with those a build needs no Electron.
 * @param {string[]} args
 */
function runBuildTool(args) {
  if (process.features.require_module) return void runQuietly({ file: process.execPath, args })
  ensureElectron()
  runQuietly(onModernNode(args))
}

export function ensureBuild() {
  const kernelInputs = [
    'core/methods/kernels/assembly',
    'package-lock.json',
    'scripts/build-kernels.mjs',
  ]
  whenChanged('core/methods/kernels/generated/.stamp', kernelInputs, () => {
    runBuildTool(['scripts/build-kernels.mjs'])
  })
  whenChanged('out/.stamp', buildInputs, () => {
    say('Building…')
    runBuildTool([packageCommand('electron-vite'), 'build'])
  })
}

/** Installs and builds whatever is missing or out of date. */
export function setUp() {
  ensurePackages()
  ensureElectron()
  ensureBuild()
}
