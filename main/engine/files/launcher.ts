// `ballast` starts Electron as a child: for the window, and on an old Node for every command. A
// launcher that is killed cannot pass that on, but the system closes its end of a pipe.
import { Socket } from 'node:net'

/** Sends this process SIGTERM once its launcher, if it has one, is gone. */
export function endWithLauncher(): Socket | undefined {
  const fd = Number(process.env.BALLAST_LAUNCHER_FD)
  if (!fd) return undefined
  // It means nothing to the programs that this one starts.
  delete process.env.BALLAST_LAUNCHER_FD
  const end = (): boolean => process.kill(process.pid, 'SIGTERM')
  return new Socket({ fd, writable: false }).on('end', end).on('error', end).resume().unref()
}
