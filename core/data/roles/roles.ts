import type { Doubt, Finding } from '#core/base/findings/finding'
import type { DateOrder } from '../reading'

/** The columns that are no inputs, by name. */
export interface Roles {
  /** They name a row. */
  id: string[]
  /** Rows with one value stay in one fold. */
  group: string | null
  /** How many parts are cut from the end of the group's values: 1 makes `S01` of `S01_2`. */
  groupCut: number
  /** Test rows come later than training rows. */
  time: string | null
  /** How the time's dates are written, where it holds text. */
  dateOrder: DateOrder | null
  /** It gives each row's fold. */
  fold: string | null
  /** They were read, but are left out on Ballast's guess that they give away the class. */
  leftOut: string[]
}

/** The three outcomes of what Ballast notices. */
export interface Outcomes {
  /** The right treatment was clear, and is applied. */
  notes: Finding[]
  /** It is unclear and changes the figures, so nothing is computed until each is answered. */
  doubts: Doubt[]
  /** It was chosen against advice or cannot be mended, so every result is marked with it. */
  cautions: Finding[]
}

export function joinOutcomes(...all: Partial<Outcomes>[]): Outcomes {
  return {
    notes: all.flatMap(({ notes = [] }) => notes),
    doubts: all.flatMap(({ doubts = [] }) => doubts),
    cautions: all.flatMap(({ cautions = [] }) => cautions),
  }
}

/** The columns that go along with every row's results, in the file's order. */
export function namingColumns(
  { id, group, time }: Pick<Roles, 'id' | 'group' | 'time'>,
  columnNames: string[],
): string[] {
  const naming = new Set([...id, group, time])
  return columnNames.filter((name) => naming.has(name))
}

export function inputsAmong<Named extends { name: string }>(
  columns: Named[],
  roles: Roles,
): Named[] {
  const { id, group, time, fold, leftOut } = roles
  const others = new Set([...id, group, time, fold, ...leftOut])
  return columns.filter(({ name }) => !others.has(name))
}
