import type { Finding } from '#core/base/findings/finding'
import type { Column, NominalColumn } from './columns'
import type { Reading } from './reading'

/** A file as it was read, before anyone chose a positive class. */
export interface Dataset {
  features: Column[]
  /** Positions in `classes`. No row lacks a class. */
  labels: Int32Array
  /** The labels as written, trimmed and unquoted. Each has at least one row. */
  classes: string[]
  /** Every column of the file, the class and ignored ones included. The names are distinct. */
  columnNames: string[]
  /** The class's position in `columnNames`, from 1. */
  classColumn: number
  /**
   * Ignored columns that may still tell which rows belong together or come later, masked.
   * Absent where there are none.
   */
  ignored?: NominalColumn[]
  /**
   * Of the columns that may name a row, the cells that are written otherwise than their values
   * say, such as 007. Every other cell is missing here. Absent where there are none.
   */
  asWritten?: NominalColumn[]
  /** Each row's line in its own file, from 1. Absent where there is no file, or it is not known. */
  lines?: Int32Array
  /**
   * For each published repeat, the fold from 1 in which each row is tested, or 0 for a row that is
   * only trained on. A test file is one repeat of one fold, and 5×2 partitions are five of two.
   */
  partitions?: Int32Array[]
  reading: Reading
  /** What the reader decided or left out. Its doubts are not repeated here. */
  notes: Finding[]
}
