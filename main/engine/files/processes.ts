// What the system says of a process. Its id alone says little, since ids are used again.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'

const ANSWER_MILLISECONDS = 5000
/** Of `starttime`, among the fields that follow the program's name in /proc/PID/stat. */
const START_FIELD = 19

export function processExists(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    // It is another user's.
    return (error as NodeJS.ErrnoException).code === 'EPERM'
  }
}

/** The boot and the tick at which it began, which no setting of the clock changes. Linux only. */
export function birthMark(pid: number): string | undefined {
  if (process.platform !== 'linux') return undefined
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8')
    const tick = stat.slice(stat.lastIndexOf(')') + 2).split(' ')[START_FIELD]
    return `${readFileSync('/proc/sys/kernel/random/boot_id', 'utf8').trim()}/${tick}`
  } catch {
    return undefined
  }
}

/** Each prints a date in UTC. */
function startTimeCommand(pid: number): string[] {
  if (process.platform !== 'win32') return ['ps', '-o', 'lstart=', '-p', String(pid)]
  const system = process.env.SystemRoot ?? 'C:\\Windows'
  return [
    join(system, 'System32', 'WindowsPowerShell', 'v1.0', 'powershell.exe'),
    ...['-NoProfile', '-NonInteractive', '-Command'],
    `(Get-CimInstance Win32_Process -Filter 'ProcessId=${pid}').CreationDate.ToUniversalTime().ToString('r')`,
  ]
}

/** In seconds since 1970, or undefined if the system does not say. Slow: it starts a program. */
export function startTime(pid: number): number | undefined {
  const [program, ...args] = startTimeCommand(pid)
  const { stdout } = process.getBuiltinModule('node:child_process').spawnSync(program, args, {
    encoding: 'utf8',
    env: { ...process.env, TZ: 'UTC', LC_ALL: 'C' },
    timeout: ANSWER_MILLISECONDS,
    windowsHide: true,
  })
  return Date.parse(`${stdout?.replace('GMT', '').trim()} GMT`) / 1000 || undefined
}
