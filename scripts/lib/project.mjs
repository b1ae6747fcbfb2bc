import { existsSync, mkdirSync, mkdtempSync, readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const root = join(dirname(fileURLToPath(import.meta.url)), '..', '..')
/** An installed copy has the build, but not what it was built from. */
export const isCheckout = existsSync(join(root, 'electron.vite.config.ts'))
// An installed copy may be read-only, and an upgrade replaces it whole.
export const cacheFolder = isCheckout ? join(root, '.cache') : join(userCacheFolder(), 'ballast')

/** @returns {string} */
function userCacheFolder() {
  const { LOCALAPPDATA, XDG_CACHE_HOME } = process.env
  if (XDG_CACHE_HOME) return XDG_CACHE_HOME
  if (process.platform === 'win32') return LOCALAPPDATA || join(homedir(), 'AppData', 'Local')
  return join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache')
}

/** A problem that the user can fix, shown without a stack trace. */
export class SetupError extends Error {}

/**
 * A new folder in the cache, from which a finished file can be renamed into place.
 * @param {string} content what it is for, as an error should name it
 * @returns {string}
 */
export function makeScratchFolder(content) {
  try {
    mkdirSync(cacheFolder, { recursive: true })
    return mkdtempSync(join(cacheFolder, 'download-'))
  } catch (error) {
    const remedy = isCheckout ? '' : ' Set XDG_CACHE_HOME to a folder that you can write in.'
    const { code } = /** @type {NodeJS.ErrnoException} */ (error)
    throw new SetupError(`Ballast cannot keep ${content} in ${cacheFolder} (${code}).${remedy}`)
  }
}

/**
 * Set-up speaks on standard error, so that it never mixes with a command's results.
 * @param {string} message
 */
export function say(message) {
  process.stderr.write(`${message}\n`)
}

/**
 * Runs a script's body and exits with the status that it returns.
 * @param {() => Promise<number> | number} body
 */
export async function runScript(body) {
  try {
    process.exitCode = await body()
  } catch (error) {
    if (!(error instanceof SetupError)) throw error
    say(error.message)
    process.exitCode = 2
  }
}

/**
 * @param {string} folder
 * @returns its package.json
 */
export function readManifest(folder) {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
}

/**
 * The script behind an installed package's command.
 * @param {string} packageName
 * @param {string} [command]
 * @param {string} [project] the folder whose node_modules holds it
 * @returns {string}
 */
export function packageCommand(packageName, command = packageName, project = root) {
  const folder = join(project, 'node_modules', packageName)
  const { bin } = readManifest(folder)
  return join(folder, typeof bin === 'string' ? bin : bin[command])
}
