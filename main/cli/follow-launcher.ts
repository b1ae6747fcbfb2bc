import { join } from 'node:path'
import { endWithLauncher } from '#engine/index'

/** These may compute for long on the main thread, which hears nothing meanwhile. */
const BUSY_COMMANDS = ['train', 'predict', 'resample']

/** Only the commands that need a thread for it pay for starting one. */
export function followLauncher(command: string): void {
  if (process.env.BALLAST_LAUNCHER_FD && BUSY_COMMANDS.includes(command)) {
    const { Worker } = process.getBuiltinModule('node:worker_threads')
    new Worker(join(__dirname, 'cli-watcher.cjs')).unref()
  } else {
    endWithLauncher()
  }
}
