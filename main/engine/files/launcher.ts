// `ballast` starts Electron as a child: for the window, and on an old Node for every command. A
// launcher that is killed cannot pass that on, so the child looks for it.
import { processExists } from './processes'

const CHECK_MILLISECONDS = 250

/** Sends this process SIGTERM once its launcher, if it has one, is gone. */
export function endWithLauncher(): NodeJS.Timeout | undefined {
  const [launcher, parent] = [Number(process.env.BALLAST_LAUNCHER), process.ppid]
  if (!launcher) return undefined
  // It means nothing to the programs that this one starts.
  delete process.env.BALLAST_LAUNCHER
  // A dead launcher still exists until it is waited for, but its children are adopted at once.
  const timer = setInterval(() => {
    if (process.ppid === parent && processExists(launcher)) return
    clearInterval(timer)
    process.kill(process.pid, 'SIGTERM')
  }, CHECK_MILLISECONDS)
  return timer.unref()
}
