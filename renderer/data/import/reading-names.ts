// What the reading options' values are called on the screen.
import type { DateOrder, Reading, Spellings } from '#core/data/reading'

export const FORMAT_NAMES: Record<Reading['format'], string> = {
  keel: 'KEEL',
  arff: 'ARFF',
  delimited: 'Delimited text',
  libsvm: 'LIBSVM',
  excel: 'Excel',
  'built-in': 'Example',
}

export const SEPARATOR_NAMES = new Map<NonNullable<Reading['separator']>, string>([
  ['comma', 'Comma'],
  ['semicolon', 'Semicolon'],
  ['tab', 'Tab'],
  ['bar', 'Vertical bar'],
  ['spaces', 'Spaces'],
])

export const DECIMAL_NAMES = new Map<NonNullable<Reading['decimal']>, string>([
  ['point', 'Point'],
  ['comma', 'Comma'],
])

export const DATE_ORDER_NAMES = new Map<DateOrder, string>([
  ['dmy', 'Day first (dmy)'],
  ['mdy', 'Month first (mdy)'],
  ['ymd', 'Year first (ymd)'],
])

export const SPELLING_NAMES = new Map<Spellings, string>([
  ['merge', 'Merge all'],
  ['letters-apart', 'Keep a and A apart'],
  ['apart', 'Keep all apart'],
])

export const HEADER_NAMES = new Map([
  [true, 'First row'],
  [false, 'None'],
])

export const ENCODING_NAMES = new Map([
  ['utf-8', 'UTF-8'],
  ['utf-16le', 'UTF-16 LE'],
  ['utf-16be', 'UTF-16 BE'],
  ['windows-1252', 'Windows-1252 (Western)'],
  ['windows-1250', 'Windows-1250 (Central European)'],
  ['windows-1251', 'Windows-1251 (Cyrillic)'],
  ['windows-1253', 'Windows-1253 (Greek)'],
  ['windows-1254', 'Windows-1254 (Turkish)'],
  ['windows-1255', 'Windows-1255 (Hebrew)'],
  ['windows-1256', 'Windows-1256 (Arabic)'],
  ['gbk', 'GBK (Simplified Chinese)'],
  ['big5', 'Big5 (Traditional Chinese)'],
  ['shift_jis', 'Shift JIS (Japanese)'],
  ['euc-jp', 'EUC-JP (Japanese)'],
  ['euc-kr', 'EUC-KR (Korean)'],
])
