import type { Parameter } from '#core/base/declaration'
import { mean } from '#core/base/math'
import {
  MISSING_CODE,
  takeFloats,
  takeInts,
  type Column,
  type NominalColumn,
} from '#core/data/columns'
import { imputed, typicalOfAll } from '#core/data/impute'
import { ListedColumn } from '#core/data/listed-column'
import { nonZeroCells, type CellLists } from '#core/data/non-zero-cells'
import type { FitContext } from '../fit-context'
import { extent, LARGEST, moments, rescale, rescaled, type Rescaling } from '../kernels/scaling'
import { SCALE } from '../neighbours/metric'

export type Scaling = 'range' | 'standard' | 'none'

export function scalingParameter(byDefault: Scaling): Parameter<Scaling> {
  return {
    label: 'Scaling',
    advanced: true,
    help:
      'Over the training rows, "range" maps each numeric column to 0–1 and "standard" to mean 0 ' +
      'and standard deviation 1. "none" keeps its units, as scikit-learn does.',
    default: byDefault,
    choices: ['range', 'standard', 'none'],
    phrases: { ...SCALE.phrases, standard: 'standardised attributes' },
  }
}

/** A category that no training row has. All of its column's indicators are 0. */
export const UNSEEN = -1

/** Complete, scaled rows by column. One-hot indicators are implied, so they take no memory. */
export interface Encoded {
  rows: number
  numeric: Float64Array[]
  /** Which of the column's indicators is 1, or UNSEEN. */
  nominal: Int32Array[]
  /** How many indicators each nominal column has. */
  levels: number[]
}

/** Encoded rows as a model's state holds them. */
export type StoredRows = Pick<Encoded, 'numeric' | 'nominal'>

/** How to impute, scale and one-hot encode the features that a model uses. */
export type Encoding = {
  /** One or two `rescalings` apply in turn. A constant column has no unit, so it has null and gives 0. */
  numeric: { feature: number; fill: number; rescalings: Rescaling[] | null }[]
  /** `seen` has the category of each indicator. */
  nominal: { feature: number; fill: number; seen: Int32Array }[]
}

/** A column: so many zeros, and then these values. */
interface Cells {
  zeros: number
  values: Float64Array
}

function filled({ zeros, values }: Cells, fill: number): Cells {
  return { zeros, values: values.map((value) => (Number.isNaN(value) ? fill : value)) }
}

/** What follows `toRange` to give mean 0 and deviation 1. Any zeros are the lowest values. */
function standardising({ zeros, values }: Cells, toRange: Rescaling): Rescaling {
  const rows = zeros + values.length
  // Measured from the first value, so that little is lost where the values lie close together.
  const first = zeros > 0 ? 0 : rescaled(values[0], toRange)
  const { total, offsets, squares } = moments(values, toRange, first)
  const variance = Math.max(0, squares - (offsets * offsets) / rows) / rows
  return { origin: total / rows, halfUnit: Math.sqrt(variance) / 2 }
}

/** Undefined if every cell is missing. */
function fitRescalings(
  name: string,
  cells: Cells,
  gaps: { fill: number },
  scale: Scaling,
  context: FitContext,
): Rescaling[] | null | undefined {
  const known = extent(cells.values)
  const low = cells.zeros > 0 ? 0 : known.low
  const high = cells.zeros > 0 ? Math.max(0, known.high) : known.high
  if (low > high) return undefined
  if (scale === 'none') {
    if (Math.max(-low, high) <= LARGEST) return [{ origin: 0, halfUnit: 0.5 }]
    context.note({ code: 'column-rescaled', column: name })
  }
  const halfRange = high / 2 - low / 2
  if (halfRange === 0) return null
  const toRange = { origin: low, halfUnit: halfRange }
  if (scale !== 'standard') return [toRange]
  return [toRange, standardising(known.hasGaps ? filled(cells, gaps.fill) : cells, toRange)]
}

/** A column without its zeros, where they add exactly nothing to the sums that scale it. */
function withoutZeros(lists: CellLists | null, feature: number, rows: number): Cells | undefined {
  if (!lists) return undefined
  const [start, end] = [lists.starts[feature], lists.starts[feature + 1]]
  if (start < end && lists.places[start] === 0) return undefined
  for (let at = start; at < end; at++) if (!(lists.values[at] > 0)) return undefined
  return { zeros: rows - (end - start), values: lists.values.subarray(start, end) }
}

/** Its `fill` is found when it is read: most columns are complete, and a median costs a sort. */
class Source {
  readonly #column: Column
  #fill: number | undefined

  constructor(
    readonly feature: number,
    column: Column,
  ) {
    this.#column = column
  }

  get fill(): number {
    return (this.#fill ??= typicalOfAll(this.#column))
  }
}

class NumericSource extends Source {
  rescalings: Rescaling[] | null = null
}

/** The categories that the rows have, in order of first appearance. */
export function seenCategories({ categories, values }: NominalColumn): Int32Array {
  const isSeen = new Uint8Array(categories.length)
  const seen: number[] = []
  for (let row = 0; row < values.length && seen.length < isSeen.length; row++) {
    const code = values[row]
    if (code === MISSING_CODE || isSeen[code]) continue
    isSeen[code] = 1
    seen.push(code)
  }
  return Int32Array.from(seen)
}

/** Each code's position in `seen`. Other categories and missing cells come out as UNSEEN. */
export function recode(seen: Int32Array, codes: Column['values']): Int32Array {
  const last = seen.reduce((most, code) => Math.max(most, code), 0)
  const positions = new Int32Array(last + 1).fill(UNSEEN)
  seen.forEach((code, position) => (positions[code] = position))
  const recoded = new Int32Array(codes.length)
  for (let row = 0; row < codes.length; row++) {
    const code = codes[row]
    recoded[row] = code >= 0 && code <= last ? positions[code] : UNSEEN
  }
  return recoded
}

/** Learns from `training` alone. Empty columns are dropped. Each `fill` is found when it is read. */
export function fitEncoding(training: Column[], scale: Scaling, context: FitContext): Encoding {
  const rows = training[0].values.length
  const encoding: Encoding = { numeric: [], nominal: [] }
  const [lists, read] = [nonZeroCells(training), ListedColumn.reader()]
  training.forEach((given, feature) => {
    if (given.kind === 'nominal') {
      const source = new Source(feature, given)
      const seen = seenCategories(imputed(given, () => source.fill))
      if (seen.length > 0) encoding.nominal.push(Object.assign(source, { seen }))
      return
    }
    const source = new NumericSource(feature, given)
    const cells = withoutZeros(lists, feature, rows) ?? { zeros: 0, values: read(given).values }
    const rescalings = fitRescalings(given.name, cells, source, scale, context)
    if (rescalings === undefined) return
    source.rescalings = rescalings
    encoding.numeric.push(source)
  })
  return encoding
}

/** As plain data, with every `fill` found. */
export function settled({ numeric, nominal }: Encoding): Encoding {
  return {
    numeric: numeric.map(({ feature, fill, rescalings }) => ({ feature, fill, rescalings })),
    nominal: nominal.map(({ feature, fill, seen }) => ({ feature, fill, seen })),
  }
}

export function levelsOf({ nominal }: Encoding): number[] {
  return nominal.map(({ seen }) => seen.length)
}

/** Writes to `target` from `offset` on, which may be where the cells are. Answers their sum. */
export function encodeCells(
  own: Encoding['numeric'][number],
  cells: Column['values'],
  target: Float64Array,
  offset = 0,
): number {
  if (own.rescalings) return rescale(cells, own.rescalings, own, target, offset)
  target.fill(0, offset, offset + cells.length)
  return 0
}

export function encodedZero({ rescalings }: Encoding['numeric'][number]): number {
  return rescalings?.reduce(rescaled, 0) ?? 0
}

export function encodedCodes(own: Encoding['nominal'][number], column: Column): Int32Array {
  return recode(own.seen, imputed(column, () => own.fill).values)
}

export function encode(encoding: Encoding, features: readonly Column[]): Encoded {
  const rows = features[0].values.length
  ListedColumn.checkRoom(features, rows)
  const read = ListedColumn.reader()
  return {
    rows,
    numeric: encoding.numeric.map((own) => {
      const encoded = new Float64Array(rows)
      encodeCells(own, read(features[own.feature]).values, encoded)
      return encoded
    }),
    nominal: encoding.nominal.map((own) => encodedCodes(own, features[own.feature])),
    levels: levelsOf(encoding),
  }
}

export function meansOf({ numeric }: Encoded): Float64Array {
  return Float64Array.from(numeric, mean)
}

/** `target` may be `values`. */
export function centre(values: Float64Array, origin: number, target: Float64Array): void {
  rescale(values, [{ origin, halfUnit: 0.5 }], { fill: NaN }, target)
}

/** Less the training means, a model with a free intercept is the same, but easier to solve. */
export function centred(rows: Encoded, means: Float64Array): Encoded {
  const numeric = rows.numeric.map((values, at) => {
    const moved = new Float64Array(values.length)
    centre(values, means[at], moved)
    return moved
  })
  return { ...rows, numeric }
}

export function takeEncoded({ numeric, nominal, levels }: Encoded, rows: Int32Array): Encoded {
  return {
    rows: rows.length,
    numeric: numeric.map((values) => takeFloats(values, rows)),
    nominal: nominal.map((codes) => takeInts(codes, rows)),
    levels,
  }
}

/** How many columns the rows would have with their indicators written out. */
export function encodedWidth({
  numeric,
  levels,
}: {
  numeric: unknown[]
  levels: number[]
}): number {
  return levels.reduce((total, count) => total + count, numeric.length)
}
