import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { cacheFolder, isCheckout, readManifest, root, SetupError } from './project.mjs'

/** @typedef {import('./processes.mjs').Command} Command */
/** @typedef {{ folder: string, executable: string, origin: string, softwareRendering: boolean }} Runtime */

export const condaRuntimeFolder = join(cacheFolder, 'electron')

/** @type {Partial<Record<NodeJS.Platform, string>>} */
const executableNames = { win32: 'electron.exe', darwin: 'Electron.app/Contents/MacOS/Electron' }
const executableName = executableNames[process.platform] ?? 'electron'

/** @returns {string} the folder of the `electron` package, wherever npm has hoisted it */
export function electronPackage() {
  // Looked at first, since Node's resolver costs each start some milliseconds.
  const own = join(root, 'node_modules', 'electron')
  if (existsSync(own)) return own
  try {
    return dirname(createRequire(import.meta.url).resolve('electron/package.json'))
  } catch {
    const remedy = isCheckout ? 'Run: npm run setup' : 'Install Ballast again.'
    throw new SetupError(`The electron package is missing. ${remedy}`)
  }
}

/** @param {string} name one of the electron package's dependencies */
export function importFromElectron(name) {
  const entry = createRequire(join(electronPackage(), 'package.json')).resolve(name)
  return import(pathToFileURL(entry).href)
}

/** @returns {string} where Ballast keeps the official release that the package names */
export function officialRuntimeFolder() {
  const { version } = readManifest(electronPackage())
  return join(cacheFolder, `electron-${version}-${process.platform}-${process.arch}`)
}

/**
 * @param {string} folder
 * @param {string} origin
 * @returns {Runtime | undefined}
 */
function runtimeIn(folder, origin) {
  const executable = join(folder, executableName)
  if (!existsSync(executable)) return undefined
  return { folder, executable, origin, softwareRendering: folder === condaRuntimeFolder }
}

/** @returns {Runtime | undefined} an Electron that is already on this machine */
export function findRuntime() {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH
  if (override) {
    const runtime = runtimeIn(resolve(override), 'ELECTRON_OVERRIDE_DIST_PATH')
    if (runtime) return runtime
    const executable = join(override, executableName)
    throw new SetupError(`ELECTRON_OVERRIDE_DIST_PATH is set, but ${executable} does not exist.`)
  }
  return (
    runtimeIn(officialRuntimeFolder(), "Electron's own download") ??
    runtimeIn(condaRuntimeFolder, 'conda-forge')
  )
}

/** @returns {Runtime} */
export function requireRuntime() {
  const runtime = findRuntime()
  if (!runtime) throw new SetupError('Electron is not installed yet. Run: npm run setup')
  return runtime
}

/** @returns {boolean} whether this Node has Node-API 10, without which better-sqlite3 crashes */
export function hostNodeIsModern() {
  return Number(process.versions.napi) >= 10
}

/**
 * Runs a script on this Node if it is new enough, and otherwise on the one inside Electron.
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {Command}
 */
export function onModernNode(args, env = {}) {
  if (hostNodeIsModern()) return { file: process.execPath, args, env }
  return { file: requireRuntime().executable, args, env: { ...env, ELECTRON_RUN_AS_NODE: '1' } }
}

/** @returns {string[]} the switches that Electron needs to open a window here */
export function windowSwitches() {
  return [
    // Chromium refuses to start its sandbox as root.
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    // The conda-forge build comes without its own GL library.
    ...(requireRuntime().softwareRendering ? ['--disable-gpu'] : []),
  ]
}

/** @returns {boolean} */
export function hasDisplay() {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
}
