import { RESERVED_NAME } from '#engine/index'

/** A user's name for something, made fit to be a file's name on any system. */
export function fileNameFor(name: string, extension: string): string {
  const suffix = `.${extension}`
  const stem = name.endsWith(suffix) ? name.slice(0, -suffix.length) : name
  const safe = stem.replace(/[\p{Cc}<>:"/\\|?*]+/gu, '-').replace(/^[-. ]+|[-. ]+$/g, '')
  return `${[...safe.replace(RESERVED_NAME, '$&_')].slice(0, 60).join('') || 'untitled'}${suffix}`
}
