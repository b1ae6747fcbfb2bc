import { z } from 'zod'
import { DATE_ORDERS, DECIMAL_MARKS, SEPARATORS, SPELLINGS } from './reading'

/** A column's name, or its position from 1. */
const columnReference = z.union([z.string(), z.int().min(1)])

/** Presets are often typed with `"positive": 1` for the label "1". */
const label = z.union([z.string(), z.number().transform(String), z.boolean().transform(String)])

const labels = z.union([label, z.array(label).min(1)])

/** How to read a file. The same keys serve the command line, presets and the app. */
export const readOptionsSchema = z.strictObject({
  class: columnReference.optional(),
  /** The label or labels of the positive class. */
  positive: labels.optional(),
  /** Those of the negative class, by default all others. Rows of any further label are left out. */
  negative: labels.optional(),
  ignore: z.array(columnReference).optional(),
  /** Further words for a missing cell. */
  missing: z.array(label).optional(),
  /** Whether labels and categories such as Yes and yes are one. By default a and A are a doubt. */
  spellings: z.enum(SPELLINGS).optional(),
  encoding: z.string().optional(),
  /** A workbook's sheet, by name or by position from 1. */
  sheet: z.union([z.string(), z.int().min(1)]).optional(),
  separator: z.enum(SEPARATORS).optional(),
  /** Whether the table's first row holds the columns' names. */
  header: z.boolean().optional(),
  /** How many lines, or rows of a sheet, lie above the table. */
  skip: z.int().min(0).optional(),
  decimal: z.enum(DECIMAL_MARKS).optional(),
  /** Columns to read as categories, whatever they hold. */
  nominal: z.array(columnReference).optional(),
  /** Columns to read as numbers, with every word in them as missing. */
  numeric: z.array(columnReference).optional(),
  /** Columns to read as dates, be they numbers such as 20240131, with every word as missing. */
  date: z.array(columnReference).optional(),
  /** How to read a date such as 01/02/03. */
  dateOrder: z.enum(DATE_ORDERS).optional(),
  /** Columns that name a row. */
  id: z.array(columnReference).optional(),
  /** The column whose equal values stay in one fold, or "none". */
  group: columnReference.optional(),
  /** The column by which test rows come later than training rows, or "none". */
  time: columnReference.optional(),
  /** The column that gives each row's fold. */
  fold: columnReference.optional(),
  /** The path of a labelled test file. */
  test: z.string().min(1).optional(),
  /** Columns that are inputs, whatever Ballast suspects. */
  keep: z.array(columnReference).optional(),
  /** Goes on with the best guess for every doubt, each of which becomes a caution. */
  acceptDoubts: z.boolean().optional(),
})

export type ReadOptions = z.output<typeof readOptionsSchema>
