/** Why the last column is unlikely to be the class. */
export type ClassFault = 'missing' | 'constant' | 'scattered'

/**
 * How a column gives away the class: its values restate it, it is filled in for the smaller class
 * alone, or it is a measurement on which the classes do not overlap.
 */
export type GiveawaySign = 'mirrors' | 'filled' | 'separates'

/** `byStem`: the start of the column's values names the group, as S01 does in S01_2. */
interface Grouping {
  column: string
  groups: number
  byStem: boolean
}

/** What concerns the class, and the columns that are no inputs. */
export interface RoleFindings {
  'classes-tied': { positive: string }
  'positive-label-larger': { label: string; positive: string }
  'classes-joined': { positive: string[]; negative: string[] }
  'classes-left-out': { labels: string[]; rows: number }
  'unclear-class': {
    column: string
    fault: ClassFault | null
    values: number
    rows: number
    likelier: string | null
    /** The column is called class, label or target. */
    byName?: boolean
  }
  'several-class-names': { columns: string[] }
  'class-by-name': { column: string }
  identifiers: { columns: string[] }
  'identifiers-kept': { columns: string[] }
  grouped: Grouping & { rows: number }
  'unclear-group': { columns: Grouping[]; rows: number }
  'group-or-giveaway': { column: string; groups: number; rows: number }
  'groups-of-one': { column: string }
  'groups-parted': Grouping
  'ordered-by-time': { column: string }
  'sorted-by-date': { columns: string[] }
  'time-shuffled': { columns: string[] }
  'unclear-date-order': { column: string; example: string }
  giveaway: { sign: GiveawaySign; columns: string[] }
  'giveaway-kept': { sign: GiveawaySign; columns: string[] }
}
