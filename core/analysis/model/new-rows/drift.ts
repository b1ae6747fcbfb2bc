// Whether an input is spread otherwise than in training. The measure is the largest difference
// between the two shares of one kind of cell: at most some value (the Kolmogorov–Smirnov distance),
// of one category, or missing.
import type { Finding } from '#core/base/findings/finding'
import type { DriftedCells } from '#core/base/findings/models'
import { ln, sum } from '#core/base/math'
import type { Column, NominalColumn, NumericColumn } from '#core/data/columns'
import { ListedColumn } from '#core/data/listed-column'
import { countAtMost } from '#core/metrics/auc'
import type { ModelColumn } from '../card'
import { stepsOf, type Distribution } from '../distribution'

/** The most that a file from the training distribution risks of having any column reported. */
const FALSE_ALARMS = 0.001
/** In a large file, any difference is beyond chance. One below this is too small to matter. */
const SMALLEST_SHIFT = 0.1
/** A rarer category counts with the unseen ones, of which any fresh sample has some. */
const COMMON = { rows: 5, share: 0.01 }

interface Shift {
  cells: DriftedCells
  /** The shares of such cells in training and in the new file, and of how many rows each is. */
  before: number
  after: number
  sizes: [number, number]
}

function numericShifts(column: NumericColumn, trained: Distribution): Shift[] {
  const { values, counts, missing } = trained
  const [rows, found] = [column.values.length, stepsOf(column)]
  const count = sum(counts)
  const gaps: Shift = {
    cells: { kind: 'missing' },
    before: missing / (count + missing),
    after: 1 - found.known / rows,
    sizes: [count + missing, rows],
  }
  if (found.known === 0) return [gaps]
  const sizes: Shift['sizes'] = [count, found.known]
  const foundValues = new Float64Array(found.values)
  let atMost = 0
  const orders = values.map((value, at): Shift => {
    const passed = countAtMost(foundValues, value)
    const before = (atMost += counts[at]) / count
    const after = passed > 0 ? found.atMost[passed - 1] / found.known : 0
    return after > before
      ? { cells: { kind: 'at-most', value }, before, after, sizes }
      : { cells: { kind: 'above', value }, before: 1 - before, after: 1 - after, sizes }
  })
  return [gaps, ...orders]
}

function nominalShifts(
  { values: cells, categories }: NominalColumn,
  trained: Distribution,
): Shift[] {
  const rows = sum(trained.counts) + trained.missing
  const sizes: Shift['sizes'] = [rows, cells.length]
  const found = new Int32Array(categories.length)
  for (const code of cells) if (code >= 0) found[code]++
  const common = trained.values.flatMap((code, at): Shift[] => {
    const count = trained.counts[at]
    if (count < Math.max(COMMON.rows, COMMON.share * rows)) return []
    const own = { kind: 'category', category: categories[code] } as const
    return [{ cells: own, before: count / rows, after: found[code] / cells.length, sizes }]
  })
  const rest = (side: 'before' | 'after'): number =>
    Math.max(0, 1 - sum(common.map((shift) => shift[side])))
  return [
    ...common,
    { cells: { kind: 'other' }, before: rest('before'), after: rest('after'), sizes },
  ]
}

const sizeOf = ({ before, after }: Shift): number => Math.abs(after - before)

/**
 * The inputs that have drifted, the most first. Hoeffding's inequality bounds what chance does to a
 * difference of two shares at any number of rows, and the risk is shared among all comparisons.
 */
export function driftOf(
  columns: ModelColumn[],
  distributions: Distribution[],
  features: Column[],
): Finding<'column-drifted'>[] {
  const read = ListedColumn.reader()
  const largest = columns.flatMap((column, at) => {
    const feature = read(features[at])
    const isTime = column.kind === 'numeric' && column.isTime
    const shifts = (
      feature.kind === 'numeric'
        ? numericShifts(feature, distributions[at])
        : nominalShifts(feature, distributions[at])
    ).filter(({ cells }) => !isTime || cells.kind === 'missing')
    const surprise = ln((2 * shifts.length * columns.length) / FALSE_ALARMS)
    const byChance = ({ sizes: [m, n] }: Shift): number =>
      Math.sqrt((surprise * (1 / m + 1 / n)) / 2)
    return shifts
      .filter((shift) => sizeOf(shift) >= Math.max(SMALLEST_SHIFT, byChance(shift)))
      .sort((a, b) => sizeOf(b) - sizeOf(a))
      .slice(0, 1)
      .map((shift) => ({ column, shift }))
  })
  return largest
    .sort((a, b) => sizeOf(b.shift) - sizeOf(a.shift))
    .map(({ column, shift: { cells, before, after } }) => ({
      code: 'column-drifted',
      column: column.name,
      ...(column.kind === 'numeric' && { date: column.date, unit: column.unit }),
      cells,
      before,
      after,
    }))
}
