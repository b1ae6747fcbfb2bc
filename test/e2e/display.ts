import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { hasDisplay } from '../../scripts/lib/runtime.mjs'
import { onVirtualDisplay } from '../../scripts/lib/system-packages.mjs'

const HOLD_DISPLAY = `const { DISPLAY, XAUTHORITY } = process.env
console.log(JSON.stringify({ DISPLAY, XAUTHORITY }))
process.stdin.resume()`

/** Where there is no display, gives this process a virtual one, which ends with it. */
export async function ensureDisplay() {
  if (hasDisplay()) return
  const { file, args } = onVirtualDisplay(['-e', HOLD_DISPLAY])
  const holder = spawn(file, args, { stdio: ['pipe', 'pipe', 'inherit'] })
  const [line] = await once(createInterface(holder.stdout), 'line')
  Object.assign(process.env, JSON.parse(line))
}
