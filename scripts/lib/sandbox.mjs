import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { isRoot } from './processes.mjs'
import { root, SetupError } from './project.mjs'
import { requireRuntime } from './runtime.mjs'

/** A shell script, since the Linux packages run it too, and they have no Node. */
export const SANDBOX_CHECK = join(root, 'scripts', 'lib', 'check-sandbox.sh')

/** Throws where Chromium could not start its sandbox, which only root can mend. */
export function requireSandbox() {
  if (process.platform !== 'linux' || isRoot) return
  const args = [SANDBOX_CHECK, requireRuntime().folder]
  const { status, stderr } = spawnSync('/bin/sh', args, { encoding: 'utf8' })
  if (status) throw new SetupError(stderr.trim())
}
