import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { onTestFinished } from 'vitest'

/** A folder that lasts as long as the current test. */
export function scratchFolder() {
  // macOS gives the temporary folder through a link, and Windows by a short name.
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'ballast-test-')))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 10 }))
  const path = (name: string) => join(folder, name)
  const write = (name: string, content: string | Uint8Array | object) => {
    const isRaw = typeof content === 'string' || content instanceof Uint8Array
    mkdirSync(dirname(path(name)), { recursive: true })
    writeFileSync(path(name), isRaw ? content : JSON.stringify(content))
    return path(name)
  }
  return { folder, path, write }
}
