import { isWorkbookZip } from '../excel/signatures'
import type { Entry } from '../folders/entry'
import { gunzipped, isGzip } from './gzip'
import { isZip, zipFolder, zipMembers } from './zip'

/** Sees through archives: a gzip file becomes its content, and a zip a folder. */
export async function unwrapped(entry: Entry): Promise<Entry> {
  if (entry.kind === 'folder') return entry
  const head = await entry.head()
  if (isGzip(head)) return unwrapped(gunzipped(entry))
  if (!isZip(head)) return entry
  const bytes = await entry.read()
  const members = await zipMembers(entry.path, bytes)
  return isWorkbookZip(members) ? { ...entry, read: () => bytes } : zipFolder(entry, members)
}
