import { isZip, type ZipMember } from '../archives/zip'

const COMPOUND_FILE = [0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1]

/** The container of .xls files, and of encrypted .xlsx ones. */
export function isCompoundFile(head: Uint8Array): boolean {
  return COMPOUND_FILE.every((byte, at) => head[at] === byte)
}

/** Any Office or OpenDocument file counts, so that its parts are never taken for data sets. */
export function isWorkbookZip(members: ZipMember[]): boolean {
  return members.some(({ name }) =>
    /^(\[Content_Types\]\.xml|xl[/\\]workbook\.xml|content\.xml)$/i.test(name),
  )
}

/** For a file that has been unwrapped: a zip that is still a file is a workbook. */
export function isWorkbook(head: Uint8Array): boolean {
  return isCompoundFile(head) || isZip(head)
}
