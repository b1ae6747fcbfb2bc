import { unwrapped } from '../archives/unwrap'
import type { FileEntry } from '../folders/entry'
import { stemOf, withoutGzip } from '../folders/file-names'
import type { SourceFile } from '../table'

/** Browsers add .txt to what they save. */
function plainName(name: string): string {
  return withoutGzip(name)
    .toLowerCase()
    .replace(/\.txt$/, '')
}

/** The .names file of the same stem, if there is one. */
export async function namesBeside(file: FileEntry): Promise<SourceFile | undefined> {
  const stem = stemOf(plainName(file.name))
  const siblings = file.siblings()
  const [found] = [`${stem}.c45-names`, `${stem}.names`].flatMap((wanted) =>
    siblings.filter(({ name }) => plainName(name) === wanted),
  )
  const content = found && (await unwrapped(found))
  return content?.kind === 'file' ? { name: content.name, bytes: await content.read() } : undefined
}
