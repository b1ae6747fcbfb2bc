import { isWorkbookZip } from '../excel/signatures'
import type { Entry } from '../folders/entry'
import { gunzipped, isGzip } from './gzip'
import { zipFolder } from './zip'
import { isZip, zipMembers } from './zip-directory'

/** Sees through archives: a gzip file becomes its content, and a zip a folder. */
export function unwrapped(entry: Entry): Entry {
  if (entry.kind === 'folder') return entry
  const head = entry.head()
  if (isGzip(head)) return unwrapped(gunzipped(entry))
  if (!isZip(head)) return entry
  const bytes = entry.read()
  const members = zipMembers(entry.path, bytes)
  return isWorkbookZip(members) ? { ...entry, read: () => bytes } : zipFolder(entry, members)
}
