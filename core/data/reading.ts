import type { Doubt } from '#core/base/findings/finding'

export const SEPARATORS = ['comma', 'semicolon', 'tab', 'bar', 'spaces'] as const
export const DECIMAL_MARKS = ['point', 'comma'] as const
export const DATE_ORDERS = ['dmy', 'mdy', 'ymd'] as const
export const SPELLINGS = ['merge', 'letters-apart', 'apart'] as const

export type Spellings = (typeof SPELLINGS)[number]
export type DateOrder = (typeof DATE_ORDERS)[number]

/** How a file was read, whether detected or given. A field is absent where it has no meaning. */
export interface Reading {
  format: 'keel' | 'arff' | 'delimited' | 'libsvm' | 'excel' | 'built-in'
  encoding?: string
  separator?: (typeof SEPARATORS)[number]
  header?: boolean
  skip?: number
  decimal?: (typeof DECIMAL_MARKS)[number]
  sheet?: string
  sheets?: string[]
  /** The name of the labelled test file whose rows follow the file's own. */
  testFile?: string
  /**
   * `position` means that nothing named the class, so the last column was taken.
   * `name` means that another column is called class, label or target.
   */
  classFrom: 'option' | 'file' | 'name' | 'position'
  /** The columns that the file itself marks as naming a row. */
  identifiers?: string[]
  /** Rows that were left out because they have no class. */
  unlabelledRows: number
  /** What the file leaves open. It was read by the first answer to each. */
  doubts: Doubt[]
}
