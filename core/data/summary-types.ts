import type { Finding } from '#core/base/findings/finding'
import type { NumberForm } from './columns'
import type { Reading } from './reading'
import type { Outcomes, Roles } from './roles/roles'
import type { ClassCount } from './rows'
import type { Structure } from './structure'

/** A data set with its positive class chosen, in a few numbers. */
export interface DatasetSummary extends Outcomes {
  rows: number
  /** The inputs, without the columns that have another role. */
  features: number
  nominal: number
  missingCells: number
  /** From 1. */
  classColumn: number
  className: string
  /** The classes that are learned and scored. Of two, the positive one is second. */
  classes: ClassCount[]
  /** The file's own classes. They differ from `classes` when one is set against the rest. */
  sourceClasses: ClassCount[]
  positive: string
  /** The largest class's rows over the smallest's. */
  imbalanceRatio: number
  /** The file's rows that are not in `rows`: those with no class, or of a class not chosen. */
  leftOutRows: number
  reading: Reading
  roles: Roles
  structure: Structure
}

export type ColumnSummary = { name: string; missing: number } & (
  | ({ kind: 'numeric'; min: number | null; mean: number | null; max: number | null } & NumberForm)
  /** `commonest` holds at most five categories. */
  | { kind: 'nominal'; categories: number; commonest: ClassCount[] }
)

export interface DatasetDetail {
  /** Every column of the file: the choices for the class column. */
  columnNames: string[]
  /** Those that were read, whatever their roles. */
  columns: ColumnSummary[]
  /** The first rows. Their cells follow `columns`. */
  preview: ShownRow[]
}

/** With text for a date, and null for a gap. */
export interface ShownRow {
  cells: (number | string | null)[]
  label: string
}

/** A part of the table. Positions are from 0, and the columns are those of `DatasetDetail`. */
export interface TablePage {
  firstRow: number
  rows: number
  firstColumn: number
  columns: number
}

export interface ResampleReport {
  path: string
  before: ClassCount[]
  after: ClassCount[]
  notes: Finding[]
}

/** Of more than two classes, none is positive. */
export function positiveClass({ classes, positive }: DatasetSummary): string | null {
  return classes.length > 2 ? null : positive
}
