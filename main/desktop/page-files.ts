// Where the page comes from, and what it may load.
import { extname, join, sep } from 'node:path'

export const PAGE_SCHEME = 'ballast'
export const PAGE_ROOT = `${PAGE_SCHEME}://app/`
export const PAGE_URL = `${PAGE_ROOT}index.html`

export const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  // Naive UI writes its style sheets as it runs.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

const CONTENT_TYPES = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript'],
  ['.css', 'text/css'],
  ['.png', 'image/png'],
  ['.svg', 'image/svg+xml'],
])

/** The built file that an address means. Nothing outside `folder` has an address. */
export function pageFile(url: string, folder: string): { path: string; type: string } | undefined {
  if (!url.startsWith(PAGE_ROOT)) return undefined
  const path = join(folder, new URL(url).pathname)
  const type = CONTENT_TYPES.get(extname(path))
  return type && path.startsWith(folder + sep) ? { path, type } : undefined
}
