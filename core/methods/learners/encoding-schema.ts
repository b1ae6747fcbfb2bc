import { z } from 'zod'
import { LARGEST } from '../kernels/scaling'
import { encodedWidth, levelsOf, type Encoding, type StoredRows } from './encoding'
import type { FeatureShape } from './learner'
import { ascends, floats, ints, listOf, must, position, real } from './state-schema'

export function numericFeature(features: FeatureShape[]): z.ZodType<number> {
  return position(features.length).transform(
    must((at) => features[at].kind === 'numeric', 'that column is not numeric'),
  )
}

/** Whether `seen` lists categories of a nominal feature, each once. */
export function areCategories(seen: Int32Array, feature: FeatureShape): boolean {
  if (feature.kind !== 'nominal' || new Set(seen).size < seen.length) return false
  return seen.every((code) => code < feature.categoryCount)
}

export function inFeatureOrder<T extends { feature: number }>(entry: z.ZodType<T>): z.ZodType<T[]> {
  return listOf(entry).transform(
    must(
      (entries) => ascends(entries.map(({ feature }) => feature)),
      'the columns must come in order, each once',
    ),
  )
}

export function encodingSchema(features: FeatureShape[]): z.ZodType<Encoding> {
  const rescaling = z.strictObject({ origin: real, halfUnit: z.number().positive() })
  return z.strictObject({
    numeric: inFeatureOrder(
      z.strictObject({
        feature: numericFeature(features),
        fill: real,
        rescalings: listOf(rescaling, 1, 2).nullable(),
      }),
    ),
    nominal: inFeatureOrder(
      z
        .strictObject({ feature: position(features.length), fill: z.int(), seen: ints() })
        .transform(
          must(
            ({ feature, fill, seen }) =>
              areCategories(seen, features[feature]) && seen.includes(fill),
            'these are not categories of that column',
          ),
        ),
    ),
  })
}

export const storedRows: z.ZodType<StoredRows> = z.strictObject({
  numeric: listOf(floats({ min: -LARGEST, max: LARGEST })),
  nominal: listOf(ints()),
})

/** Whether these are `count` rows that `encoding` could have given. */
export function areRowsOf(encoding: Encoding, rows: StoredRows, count: number): boolean {
  const levels = levelsOf(encoding)
  return (
    rows.numeric.length === encoding.numeric.length &&
    rows.nominal.length === levels.length &&
    [...rows.numeric, ...rows.nominal].every(({ length }) => length === count) &&
    rows.nominal.every((codes, at) => codes.every((code) => code < levels[at]))
  )
}

/** One for each numeric column and each indicator, and then the intercept. */
export function coefficientCount(encoding: Encoding): number {
  return encodedWidth({ numeric: encoding.numeric, levels: levelsOf(encoding) }) + 1
}
