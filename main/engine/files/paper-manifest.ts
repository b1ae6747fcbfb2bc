// The record of what a bundle wrote, by which the next one tells its own files from the user's.
import { createHash } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'

export const MANIFEST = '.ballast-paper.json'

/** A record may come from anyone, so it can name nothing outside the bundle's own places. */
const bundlePath = z.string().regex(/^(tables\/|figures\/)?\w[\w.-]*$/)
const manifest = z.object({ files: z.record(bundlePath, z.string()) })

export type Content = string | Uint8Array

export function fingerprint(content: Content): string {
  return createHash('sha256').update(content).digest('hex')
}

export function manifestText(files: Map<string, Content>, cautions: string[]): string {
  const entries = [...files].map(([path, content]) => [path, fingerprint(content)])
  return `${JSON.stringify({ files: Object.fromEntries(entries), cautions }, null, 2)}\n`
}

/** Each file's fingerprint. A damaged record counts as none, which makes every file the user's. */
export function readManifest(folder: string): Map<string, string> {
  const path = join(folder, MANIFEST)
  if (!existsSync(path)) return new Map()
  const text = readFileSync(path, 'utf8')
  try {
    return new Map(Object.entries(manifest.parse(JSON.parse(text)).files))
  } catch {
    return new Map()
  }
}
