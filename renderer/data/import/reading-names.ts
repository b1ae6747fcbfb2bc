// What the formats, the reading options and their values are called on the screen.
import type { ReadOptions } from '#core/data/options'
import type { Reading } from '#core/data/reading'

export const FORMAT_NAMES: Record<Reading['format'], string> = {
  keel: 'KEEL',
  arff: 'ARFF',
  delimited: 'Delimited text',
  libsvm: 'LIBSVM',
  excel: 'Excel',
  'built-in': 'Example',
}

export type ListedOption =
  'sheet' | 'encoding' | 'separator' | 'header' | 'decimal' | 'spellings' | 'dateOrder'

/** A workbook names its own sheets. */
export const OPTION_NAMES: {
  [Option in ListedOption]: { label: string; values: [NonNullable<ReadOptions[Option]>, string][] }
} = {
  sheet: { label: 'Sheet', values: [] },
  encoding: {
    label: 'Encoding',
    values: [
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
    ],
  },
  separator: {
    label: 'Separator',
    values: [
      ['comma', 'Comma'],
      ['semicolon', 'Semicolon'],
      ['tab', 'Tab'],
      ['bar', 'Vertical bar'],
      ['spaces', 'Spaces'],
    ],
  },
  header: {
    label: 'Header',
    values: [
      [true, 'First row'],
      [false, 'None'],
    ],
  },
  decimal: {
    label: 'Decimal mark',
    values: [
      ['point', 'Point'],
      ['comma', 'Comma'],
    ],
  },
  spellings: {
    label: 'Spellings',
    values: [
      ['merge', 'Merge all'],
      ['letters-apart', 'Keep a and A apart'],
      ['apart', 'Keep all apart'],
    ],
  },
  dateOrder: {
    label: 'Date order',
    values: [
      ['dmy', 'Day first (dmy)'],
      ['mdy', 'Month first (mdy)'],
      ['ymd', 'Year first (ymd)'],
    ],
  },
}
