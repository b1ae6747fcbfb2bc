import { existsSync } from 'node:fs'
import module from 'node:module'
import { join } from 'node:path'
import { oldGlibcVersion } from './glibc.mjs'
import { runAttached } from './processes.mjs'
import { cacheFolder, root, SetupError } from './project.mjs'
import {
  findRuntime,
  hasDisplay,
  hostNodeIsModern,
  onModernNode,
  requireRuntime,
  windowSwitches,
} from './runtime.mjs'

const cliEntry = join(root, 'out', 'main', 'cli.cjs')
const CANNOT_LOAD_LIBRARY = 127
// The hot loops are WebAssembly. On a busy core, V8's optimisers would spend a sixth of a short run
// on code that is about to finish, so they wait longer. Longer still slows the ensembles.
const V8_FLAGS = [
  '--invocation-count-for-maglev=2000',
  '--invocation-count-for-osr=20000',
  '--invocation-count-for-turbofan=100000',
  // A kernel's first code is several times slower, and a long call never leaves it.
  '--no-liftoff',
  // From a small heap, the arrays of a few small jobs would each time start a full collection.
  '--initial-old-space-size=32',
]

/** The code that gets it is loaded only on a first start, to keep start-up short. */
async function ensureElectron() {
  if (!findRuntime()) (await import('./install-runtime.mjs')).ensureRuntime()
}

/**
 * @param {import('./processes.mjs').Command} command
 * @returns {Promise<number>} the exit status
 */
async function runElectron(command) {
  const run = () => runAttached(command, undefined, { endsWithLauncher: true })
  const status = await run()
  if (status !== CANNOT_LOAD_LIBRARY) return status
  const { ensureElectronLibraries } = await import('./system-packages.mjs')
  return ensureElectronLibraries() ? run() : status
}

/**
 * Runs the `ballast` command. It is told how to open the app, since only these scripts know
 * where Electron is.
 * @param {string[]} args
 * @returns {Promise<number>} the exit status
 */
export async function launchCommand(args) {
  if (!existsSync(cliEntry)) throw new SetupError('Ballast is not built yet. Run: npm run setup')
  // Compiled code is kept between runs. Children and threads find it through the environment.
  process.env.NODE_COMPILE_CACHE ??= join(cacheFolder, 'compiled')
  const glibc = oldGlibcVersion()
  if (glibc) {
    const { ensureCompiledSqlite } = await import('./compile-sqlite.mjs')
    process.env.BALLAST_SQLITE_BINARY = ensureCompiledSqlite(glibc)
  }
  if (!hostNodeIsModern()) {
    await ensureElectron()
    // Node reads those certificates as it starts, and the command makes no network request.
    const env = { NODE_EXTRA_CA_CERTS: undefined }
    const entry = join(root, 'scripts', 'lib', 'command.cjs')
    return runElectron(onModernNode([...V8_FLAGS, entry, ...args], env))
  }
  module.enableCompileCache(process.env.NODE_COMPILE_CACHE)
  return module
    .createRequire(import.meta.url)(cliEntry)
    .main(args, launchApp)
}

/**
 * @param {string[]} args
 * @returns {Promise<number>} the exit status
 */
export async function launchApp(args) {
  if (!hasDisplay()) {
    throw new SetupError('there is no display, so the window cannot open. See: ballast --help')
  }
  await ensureElectron()
  const { requireSandbox } = await import('./sandbox.mjs')
  requireSandbox()
  return runElectron({
    file: requireRuntime().executable,
    args: [...windowSwitches(), root, ...args],
    env: { ELECTRON_RUN_AS_NODE: undefined },
  })
}
