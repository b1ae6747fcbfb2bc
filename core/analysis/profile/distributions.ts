import { indices } from '#core/base/math'
import { MISSING_CODE, type NominalColumn, type NumericColumn } from '#core/data/columns'
import { ListedColumn } from '#core/data/listed-column'
import { classCounts, type LabelledRows } from '#core/data/rows'
import { extentOf, halfRange, positionIn } from './moments'
import type { Distribution } from './types'

const MOST_BINS = 20
const MOST_CATEGORIES = 12
/** Above this, a whole number and a half cannot be told from its neighbours. */
const LARGEST_WHOLE = 1e15

/** `binOf` gives MISSING_CODE for a missing cell. */
function tally(
  { labels, classes }: LabelledRows,
  bins: number,
  binOf: (row: number) => number,
): Pick<Distribution, 'counts' | 'missing'> {
  const counts = classes.map(() => new Array<number>(bins).fill(0))
  const missing = classes.map(() => 0)
  for (let row = 0; row < labels.length; row++) {
    const bin = binOf(row)
    if (bin === MISSING_CODE) missing[labels[row]]++
    else counts[labels[row]][bin]++
  }
  return { counts, missing }
}

function binningOf(values: Float64Array): { edges: number[]; whole: boolean } {
  const extent = extentOf(values)
  const { low, high } = extent
  if (low > high) return { edges: [], whole: false }
  if (halfRange(extent) === 0) return { edges: [low, high], whole: false }
  const whole =
    Math.max(-low, high) < LARGEST_WHOLE &&
    values.every((value) => Number.isNaN(value) || Number.isInteger(value))
  if (whole) {
    // Each bin covers equally many whole numbers, or the bars would show a comb that is not there.
    const step = Math.ceil((high - low + 1) / MOST_BINS)
    const bins = Math.ceil((high - low + 1) / step)
    return { edges: Array.from(indices(bins + 1), (edge) => low - 0.5 + edge * step), whole }
  }
  const halfStep = halfRange(extent) / MOST_BINS
  const starts = Array.from(indices(MOST_BINS), (edge) => 2 * (low / 2 + edge * halfStep))
  return { edges: [...starts, high], whole }
}

function numericDistribution(
  data: LabelledRows,
  { name, values, date }: NumericColumn,
): Distribution {
  const { edges, whole } = binningOf(values)
  const bins = Math.max(0, edges.length - 1)
  const extent = { low: edges[0], high: edges[bins], missing: 0 }
  function binOf(row: number): number {
    const value = values[row]
    if (Number.isNaN(value)) return MISSING_CODE
    if (bins === 1) return 0
    let bin = Math.min(bins - 1, Math.floor(positionIn(extent, value) * bins))
    // Rounding can put a value on the wrong side of an edge.
    while (bin > 0 && value < edges[bin]) bin--
    while (bin < bins - 1 && value >= edges[bin + 1]) bin++
    return bin
  }
  return { name, kind: 'numeric', edges, whole, ...(date && { date }), ...tally(data, bins, binOf) }
}

/** In their declared order. Each class has an equal say, so the minority's own are not lost. */
function namedCodes(data: LabelledRows, { categories, values }: NominalColumn): Int32Array {
  const codes = indices(categories.length)
  if (codes.length <= MOST_CATEGORIES) return codes
  const sizes = classCounts(data)
  const shares = new Float64Array(codes.length)
  values.forEach((code, row) => {
    if (code !== MISSING_CODE) shares[code] += 1 / sizes[data.labels[row]]
  })
  codes.sort((a, b) => shares[b] - shares[a] || a - b)
  return codes.slice(0, MOST_CATEGORIES - 1).sort()
}

function nominalDistribution(data: LabelledRows, column: NominalColumn): Distribution {
  const { name, categories, values } = column
  const named = namedCodes(data, column)
  const hasOther = named.length < categories.length
  const bins = new Int32Array(categories.length).fill(named.length)
  named.forEach((code, bin) => (bins[code] = bin))
  const binOf = (row: number): number =>
    values[row] === MISSING_CODE ? MISSING_CODE : bins[values[row]]
  return {
    name,
    kind: 'nominal',
    categories: Array.from(named, (code) => categories[code]),
    hasOther,
    ...tally(data, named.length + Number(hasOther), binOf),
  }
}

/** Of `count` input columns, starting at `first`, which counts from 0. */
export function distributionsOf(data: LabelledRows, first: number, count: number): Distribution[] {
  return Array.from(ListedColumn.inTurn(data.features.slice(first, first + count)), (column) =>
    column.kind === 'numeric'
      ? numericDistribution(data, column)
      : nominalDistribution(data, column),
  )
}
