// SheetJS trusts what a container says of itself. It is handed only what has been checked here.
import { zipSync } from 'fflate'
import type { InputError } from '#core/base/errors'
import { unzipMember, zipMembers } from '../archives/zip'
import { fileError, type SourceFile } from '../table'
import { compoundStreams, viewOf } from './compound-file'

export interface WorkbookBytes {
  bytes: Uint8Array
  /** Why its formulas may never have been calculated: some have no result, or it asks for new ones. */
  formulas?: 'empty' | 'stale'
}

/** SheetJS holds a sheet's text and an object for each cell, which take several times this. */
const MOST_WORKBOOK_BYTES = 200_000_000

const BEGIN = 0x0809
const END = 0x000a
const PASSWORD = 0x002f
const FORMAT = 0x041e
const CELL_STYLE = 0x00e0
/** The .xls records that bear on cells' values (MS-XLS). The others are not worth their risk. */
const WANTED_RECORDS = new Set([
  ...[BEGIN, END, 0x003c /* Continue */, 0x0085 /* BoundSheet */, 0x0042 /* CodePage */],
  ...[0x0022 /* Date1904 */, FORMAT, CELL_STYLE, 0x00fc /* SST */],
  ...[0x00fd /* LabelSst */, 0x0204 /* Label */, 0x00d6 /* RString */, 0x0203 /* Number */],
  ...[0x027e /* RK */, 0x00bd /* MulRk */, 0x0205 /* BoolErr */, 0x0006 /* Formula */],
  ...[0x0207 /* String */, 0x00e5 /* MergeCells */, 0x0200 /* Dimensions */],
])
/** Selection, which SheetJS skips without a word. */
const IDLE_RECORD = 0x001d

/** A formula's cell with no value after it. Only a text result may be empty. */
const UNCALCULATED =
  /<c\b(?![^<>]*t="str")[^<>]*><f\b[^<>]*(\/>|>[^<]*<\/f>)(<v ?\/>|<v><\/v>)?<\/c>/

const ASKS_TO_CALCULATE = /<calcPr\b[^<>]*fullCalcOnLoad="(1|true)"/

// Excel numbers its East Asian and Thai date formats without spelling them out, and SheetJS takes
// their cells for plain numbers. So they are given the number of a format that it knows.

/** m/d/yy h:mm. A cell's value, not its format, says whether it is a date or a time. */
const KNOWN_DATE_FORMAT = 22

function isLocalDateFormat(id: number): boolean {
  return (id >= 27 && id <= 36) || (id >= 50 && id <= 58) || (id >= 71 && id <= 81)
}

/** Of an .xlsx file's styles, which may also give such a number a meaning of their own. */
function withKnownDateFormats(styles: string): string {
  const spelled = styles.matchAll(/numFmt\b[^<>]*\bnumFmtId="(\d+)"/g)
  const own = new Set(Array.from(spelled, ([, id]) => id))
  return styles.replace(/(?<=\bnumFmtId=")\d+/g, (id) =>
    isLocalDateFormat(Number(id)) && !own.has(id) ? String(KNOWN_DATE_FORMAT) : id,
  )
}

export function damagedWorkbook(name: string): InputError {
  const wayOut = 'Get it again, or open it in a spreadsheet and save it as .xlsx or CSV.'
  return fileError(name, `the workbook is damaged or cut short. ${wayOut}`)
}

function encrypted(name: string): InputError {
  return fileError(
    name,
    'the workbook is encrypted. Save a copy without a password, and open that.',
  )
}

function notWorkbook(name: string): InputError {
  const cause = 'this is an office document, but not an .xlsx or .xls workbook.'
  return fileError(name, `${cause} Save the table as .xlsx or CSV.`)
}

function checkWorkbookSize(name: string, bytes: number): void {
  if (bytes <= MOST_WORKBOOK_BYTES) return
  const cause = `the workbook expands past the limit of ${MOST_WORKBOOK_BYTES / 1e6} MB.`
  throw fileError(name, `${cause} Save the sheet as CSV, which may be much larger.`)
}

/** Checks that every sheet is whole, and hides the unwanted records where they lie. */
function screenRecords(name: string, stream: Uint8Array, findsLocalDates: boolean): void {
  const view = viewOf(stream)
  const ownFormats = new Set<number>()
  let depth = 0
  let at = 0
  do {
    const type = view.getUint16(at, true)
    if (type === PASSWORD) throw encrypted(name)
    if (type === BEGIN) depth++
    else if (depth === 0) throw damagedWorkbook(name)
    else if (type === END) depth--
    if (!WANTED_RECORDS.has(type)) view.setUint16(at, IDLE_RECORD, true)
    if (type === FORMAT) ownFormats.add(view.getUint16(at + 4, true))
    const format = type === CELL_STYLE && findsLocalDates ? view.getUint16(at + 6, true) : 0
    if (isLocalDateFormat(format) && !ownFormats.has(format)) {
      view.setUint16(at + 6, KNOWN_DATE_FORMAT, true)
    }
    at += 4 + view.getUint16(at + 2, true)
  } while (depth > 0 || (at + 4 <= stream.length && view.getUint16(at, true) === BEGIN))
}

export function xlsBytes({ name, bytes }: SourceFile, findsLocalDates: boolean): WorkbookBytes {
  checkWorkbookSize(name, bytes.length)
  try {
    const streams = compoundStreams(bytes)
    if (streams.has('encryptedpackage')) throw encrypted(name)
    const stream = (streams.get('workbook') ?? streams.get('book'))?.()
    if (!stream) throw notWorkbook(name)
    screenRecords(name, stream, findsLocalDates)
    return { bytes: stream }
  } catch (error) {
    throw error instanceof RangeError ? damagedWorkbook(name) : error
  }
}

/** The same workbook without its pictures, in a zip that needs no inflating. */
export async function xlsxBytes(
  { name, bytes }: SourceFile,
  findsLocalDates: boolean,
): Promise<WorkbookBytes> {
  const members = (await zipMembers(name, bytes)).filter((member) =>
    /\.(xml|rels)$/i.test(member.name),
  )
  if (!members.some((member) => /workbook\d*\.xml$/i.test(member.name))) throw notWorkbook(name)
  const stated = members.reduce((total, { entry }) => total + entry.uncompressedSize, 0)
  checkWorkbookSize(name, stated)
  const found = { isEmpty: false, isStale: false }
  const parts = new Map<string, Uint8Array>()
  for (const member of members) {
    const part = await unzipMember(name, member)
    const text = new TextDecoder().decode(part)
    found.isEmpty ||= UNCALCULATED.test(text)
    found.isStale ||= /workbook\d*\.xml$/i.test(member.name) && ASKS_TO_CALCULATE.test(text)
    const known =
      findsLocalDates && /styles\.xml$/i.test(member.name) ? withKnownDateFormats(text) : text
    parts.set(member.name, known === text ? part : new TextEncoder().encode(known))
  }
  const stored = zipSync(Object.fromEntries(parts), { level: 0, mtime: '2000-01-02' })
  return { bytes: stored, formulas: found.isEmpty ? 'empty' : found.isStale ? 'stale' : undefined }
}
