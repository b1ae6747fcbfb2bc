import { spawn, spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { constants } from 'node:os'
import { delimiter, dirname, join } from 'node:path'
import { root, SetupError } from './project.mjs'

/** @typedef {{ file: string, args: string[], env?: NodeJS.ProcessEnv }} Command */

const STOP_MILLISECONDS = 5000

export const isRoot = process.getuid?.() === 0

/**
 * @param {string} program
 * @returns {boolean}
 */
export function isOnPath(program) {
  const folders = (process.env.PATH ?? '').split(delimiter)
  const name = process.platform === 'win32' ? `${program}.exe` : program
  return folders.some((folder) => existsSync(join(folder, name)))
}

/**
 * Runs a set-up step. Its output is shown only if it fails.
 * @param {Command} command
 * @returns {string} what it wrote to standard output
 */
export function runQuietly({ file, args, env }) {
  const result = spawnSync(file, args, {
    cwd: root,
    env: { ...process.env, ...env },
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  })
  if (result.status === 0) return result.stdout
  const output = result.error?.message ?? `${result.stdout}${result.stderr}`
  throw new SetupError(`This command failed: ${file} ${args.join(' ')}\n${output}`)
}

/**
 * @param {string[]} args
 * @returns {Command} npm, which on Windows is a batch file that only a shell can start
 */
export function npmCommand(args) {
  const beside = join(dirname(process.execPath), 'node_modules', 'npm', 'bin', 'npm-cli.js')
  const script = process.env.npm_execpath ?? (existsSync(beside) ? beside : undefined)
  return script ? { file: process.execPath, args: [script, ...args] } : { file: 'npm', args }
}

/**
 * On Windows, Electron takes the console for a file, and its UTF-8 would be shown in an old code
 * page. So what is meant for the console goes through this process.
 * @param {NodeJS.WriteStream} stream
 * @param {NodeJS.ProcessEnv} [env] the child's
 * @returns {'pipe' | 'inherit'}
 */
function outputMode(stream, env) {
  const isElectron = Boolean(env?.ELECTRON_RUN_AS_NODE)
  return process.platform === 'win32' && isElectron && stream.isTTY ? 'pipe' : 'inherit'
}

/**
 * Runs a command on this terminal and passes stop signals on to it.
 * @param {Command} command
 * @param {string} [cwd]
 * @param {{ endsWithLauncher?: boolean }} [options] gives Ballast a pipe that closes with this process
 * @returns {Promise<number>} its exit status
 */
export function runAttached({ file, args, env }, cwd, { endsWithLauncher = false } = {}) {
  const child = spawn(file, args, {
    cwd,
    env: { ...process.env, ...env, BALLAST_LAUNCHER_FD: endsWithLauncher ? '3' : undefined },
    stdio: [
      'inherit',
      outputMode(process.stdout, env),
      outputMode(process.stderr, env),
      endsWithLauncher ? 'pipe' : 'ignore',
    ],
  })
  child.stdout?.setEncoding('utf8').pipe(process.stdout)
  child.stderr?.setEncoding('utf8').pipe(process.stderr)
  /** @type {NodeJS.Signals[]} */
  const signals = ['SIGINT', 'SIGTERM']
  /** @param {NodeJS.Signals} signal */
  const forward = (signal) => {
    // Windows sends Ctrl+C to the child too, and `kill` would end it before it could save.
    // But Electron may have no console to hear it from, so it is only given time.
    if (signal !== 'SIGINT' || process.platform !== 'win32') child.kill(signal)
    else setTimeout(() => child.kill(), STOP_MILLISECONDS).unref()
  }
  for (const signal of signals) process.on(signal, forward)
  return new Promise((resolve, reject) => {
    child.on('error', (error) => reject(new SetupError(`Cannot start ${file}: ${error.message}`)))
    child.on('exit', (status, signal) => {
      for (const name of signals) process.off(name, forward)
      // A program that the child started may still hold the other end.
      child.stdio[3]?.destroy()
      resolve(signal ? 128 + constants.signals[signal] : (status ?? 1))
    })
  })
}
