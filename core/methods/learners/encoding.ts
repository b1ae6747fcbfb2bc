import type { Parameter } from '#core/base/declaration'
import { indices, mean } from '#core/base/math'
import {
  isMissing,
  MISSING_CODE,
  takeFloats,
  takeInts,
  type Column,
  type NominalColumn,
} from '#core/data/columns'
import { imputed, lazyTypicalValue } from '#core/data/impute'
import type { FitContext } from '../fit-context'
import { SCALE } from '../neighbours/metric'
import { variance } from '../neighbours/points'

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

/** Takes x to (x − origin) / (2 · halfUnit). */
type Rescaling = { origin: number; halfUnit: number }

/** How to impute, scale and one-hot encode the features that a model uses. */
export type Encoding = {
  /** `rescalings` apply in turn. A constant column has no unit, so it has null and gives 0. */
  numeric: { feature: number; fill: number; rescalings: Rescaling[] | null }[]
  /** `seen` has the category of each indicator. */
  nominal: { feature: number; fill: number; seen: Int32Array }[]
}

/** Encoded values stay within this, so that sums of their products cannot overflow. */
export const LARGEST = 1e50

export function extent(values: Float64Array): { low: number; high: number } {
  let low = Infinity
  let high = -Infinity
  for (let row = 0; row < values.length; row++) {
    if (values[row] < low) low = values[row]
    if (values[row] > high) high = values[row]
  }
  return { low, high }
}

function rescaled(values: Column['values'], { origin, halfUnit }: Rescaling): Float64Array {
  const scaled = new Float64Array(values.length)
  for (let row = 0; row < values.length; row++) {
    // In halves, because the gap between two finite numbers can overflow.
    const value = (values[row] / 2 - origin / 2) / halfUnit
    scaled[row] = Math.max(-LARGEST, Math.min(value, LARGEST))
  }
  return scaled
}

function fitRescalings(
  { name, values: training }: { name: string; values: Float64Array },
  scale: Scaling,
  context: FitContext,
): Rescaling[] | null {
  const { low, high } = extent(training)
  if (scale === 'none') {
    if (Math.max(-low, high) <= LARGEST) return [{ origin: 0, halfUnit: 0.5 }]
    context.note({ code: 'column-rescaled', column: name })
  }
  const halfRange = high / 2 - low / 2
  if (halfRange === 0) return null
  const toRange = { origin: low, halfUnit: halfRange }
  if (scale !== 'standard') return [toRange]
  const inRange = rescaled(training, toRange)
  const deviation = Math.sqrt(variance(inRange, indices(inRange.length)))
  return [toRange, { origin: mean(inRange), halfUnit: deviation / 2 }]
}

/** The categories that the rows have, in order of first appearance. */
export function seenCategories({ categories, values }: NominalColumn): Int32Array {
  const isSeen = new Uint8Array(categories.length)
  const seen: number[] = []
  for (const code of values) {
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
  return new Int32Array(codes).map((code) => positions[code] ?? UNSEEN)
}

/** Learns from `training` alone. Empty columns are dropped. Each `fill` is found when it is read. */
export function fitEncoding(training: Column[], scale: Scaling, context: FitContext): Encoding {
  const everyRow = indices(training[0].values.length)
  const encoding: Encoding = { numeric: [], nominal: [] }
  training.forEach((given, feature) => {
    const typical = lazyTypicalValue(given, everyRow)
    const column = imputed(given, typical)
    if (isMissing(column, 0)) return
    const source = {
      feature,
      get fill(): number {
        return typical()
      },
    }
    // Assigned and not spread, which would read `fill`.
    if (column.kind === 'numeric') {
      const rescalings = fitRescalings(column, scale, context)
      encoding.numeric.push(Object.assign(source, { rescalings }))
    } else {
      encoding.nominal.push(Object.assign(source, { seen: seenCategories(column) }))
    }
  })
  return encoding
}

/** As plain data, with every `fill` found. */
export function settled({ numeric, nominal }: Encoding): Encoding {
  return {
    numeric: numeric.map((own) => ({ ...own })),
    nominal: nominal.map((own) => ({ ...own })),
  }
}

export function levelsOf({ nominal }: Encoding): number[] {
  return nominal.map(({ seen }) => seen.length)
}

export function encode(encoding: Encoding, features: readonly Column[]): Encoded {
  const rows = features[0].values.length
  const complete = (own: { feature: number; fill: number }): Column['values'] =>
    imputed(features[own.feature], () => own.fill).values
  return {
    rows,
    numeric: encoding.numeric.map((own) => {
      if (!own.rescalings) return new Float64Array(rows)
      const [first, ...others] = own.rescalings
      return others.reduce(rescaled, rescaled(complete(own), first))
    }),
    nominal: encoding.nominal.map((own) => recode(own.seen, complete(own))),
    levels: levelsOf(encoding),
  }
}

export function meansOf({ numeric }: Encoded): Float64Array {
  return Float64Array.from(numeric, mean)
}

/** Less the training means, a model with a free intercept is the same, but easier to solve. */
export function centred(rows: Encoded, means: Float64Array): Encoded {
  const numeric = rows.numeric.map((values, at) =>
    rescaled(values, { origin: means[at], halfUnit: 0.5 }),
  )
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
