import { addScaled, dot, indices, sum } from '#core/base/math'
import { randomFor, type Random } from '#core/base/random'
import { MISSING_CODE, type Column, type NominalColumn } from '#core/data/columns'
import type { LabelledRows } from '#core/data/rows'
import { extentOf, halfRange, momentsOf, positionIn } from './moments'

/** One column of some rows as centred axes, on which a missing cell lies at 0. */
interface Block {
  /** Adds each row's product with `loadings` to its score. */
  addScores(loadings: Float64Array, scores: Float64Array): void
  /** Writes each axis's product with `scores`. */
  writeLoadings(scores: Float64Array, loadings: Float64Array): void
}

/** Gives a column a variance of 1 in all, over the rows that it was fitted to. */
interface Encoder {
  axes: number
  encode(values: Column['values']): Block
}

export interface Components {
  explained: [number, number]
  /** The two coordinates of rows that have the fitted columns. */
  place(rows: LabelledRows): Float64Array[]
}

function numericEncoder(fitted: Float64Array): Encoder | null {
  const extent = extentOf(fitted)
  if (halfRange(extent) <= 0) return null
  const { mean, variance } = momentsOf(fitted, indices(fitted.length), extent)
  const deviation = Math.sqrt(variance * (1 - extent.missing / fitted.length))
  function encode(values: Column['values']): Block {
    const axis = new Float64Array(values).map((value) =>
      Number.isNaN(value) ? 0 : (positionIn(extent, value) - mean) / deviation,
    )
    return {
      addScores: (loadings, scores) => addScaled(scores, loadings[0], axis),
      writeLoadings: (scores, loadings) => void loadings.fill(dot(axis, scores)),
    }
  }
  return { axes: 1, encode }
}

/** One-hot, never written out. One scale for all its axes keeps rare categories from dominating. */
function nominalEncoder({ categories, values: fitted }: NominalColumn): Encoder | null {
  const known = fitted.filter((code) => code !== MISSING_CODE)
  // Only the categories that occur get an axis: a sample may hold few of an identifier's.
  const axisOf = new Int32Array(categories.length).fill(MISSING_CODE)
  const occurring = new Set(known)
  if (occurring.size < 2) return null
  Array.from(occurring).forEach((code, axis) => (axisOf[code] = axis))
  const shares = new Float64Array(occurring.size)
  for (const code of known) shares[axisOf[code]] += 1 / known.length
  const deviation = Math.sqrt(((1 - dot(shares, shares)) * known.length) / fitted.length)

  function encode(codes: Column['values']): Block {
    const axes = new Int32Array(codes).map((code) => axisOf[code] ?? MISSING_CODE)
    return {
      addScores(loadings, scores) {
        const centre = dot(shares, loadings)
        for (let row = 0; row < axes.length; row++) {
          if (axes[row] !== MISSING_CODE) scores[row] += (loadings[axes[row]] - centre) / deviation
        }
      },
      writeLoadings(scores, loadings) {
        for (let row = 0; row < axes.length; row++) {
          if (axes[row] !== MISSING_CODE) loadings[axes[row]] += scores[row] / deviation
        }
        addScaled(loadings, -sum(loadings), shares)
      },
    }
  }
  return { axes: shares.length, encode }
}

/** An eigenvector's sign is arbitrary. Its largest entry is made positive, as scikit-learn does. */
function withSettledSign(vector: Float64Array): Float64Array {
  const largest = vector.reduce(
    (most, value) => (Math.abs(value) > Math.abs(most) ? value : most),
    0,
  )
  return largest < 0 ? vector.map((value) => -value) : vector
}

/** Multiplies a vector by a symmetric matrix that has no negative eigenvalue. */
type Operator = (vector: Float64Array) => Float64Array

const MOST_STEPS = 48
const SQUARINGS = 40
/** A vector this short is rounding error: the matrices here have a trace of 1 or more. */
const NEGLIGIBLE = 1e-9

/** What is left of `vector` at right angles to `basis`, at length 1. Null if nothing is. */
function orthonormal(vector: Float64Array, basis: Float64Array[]): Float64Array | null {
  const rest = vector.slice()
  // Twice, because once leaves too much behind when most of the vector cancels.
  for (const other of [...basis, ...basis]) addScaled(rest, -dot(rest, other), other)
  const length = Math.sqrt(dot(rest, rest))
  return length > NEGLIGIBLE ? rest.map((value) => value / length) : null
}

/** A small matrix's leading eigenvector: squared again and again, its rows all turn that way. */
function leadingRow(matrix: Float64Array[]): Float64Array {
  let power = matrix
  for (let step = 0; step < SQUARINGS; step++) {
    const rows = power
    const size = rows.reduce((total, row) => total + dot(row, row), 0)
    power = rows.map((row) => row.map((_, column) => dot(row, rows[column]) / size))
  }
  return power.reduce((longest, row) => (dot(row, row) > dot(longest, longest) ? row : longest))
}

/**
 * The leading unit eigenvector at right angles to those `found`, by Lanczos's method, which never
 * forms the matrix. All zeros if no eigenvalue above 0 is left.
 */
function leadingVector(
  multiply: Operator,
  size: number,
  found: Float64Array[],
  random: Random,
): Float64Array {
  const basis: Float64Array[] = []
  const images: Float64Array[] = []
  const start = new Float64Array(size).map(() => random.float() - 0.5)
  let next = orthonormal(multiply(start), found)
  while (next && basis.length < MOST_STEPS) {
    const image = multiply(next)
    basis.push(next)
    images.push(image)
    next = orthonormal(image, [...found, ...basis])
  }
  const leading = new Float64Array(size)
  if (basis.length === 0) return leading
  const small = basis.map((vector) => Float64Array.from(images, (image) => dot(vector, image)))
  leadingRow(small).forEach((weight, index) => addScaled(leading, weight, basis[index]))
  return orthonormal(leading, found) ?? leading.fill(0)
}

/** The first two principal components, in time and memory linear in the cells. */
export function fitComponents(data: LabelledRows): Components {
  let size = 0
  const parts = data.features.flatMap((column, index) => {
    const encoder =
      column.kind === 'numeric' ? numericEncoder(column.values) : nominalEncoder(column)
    return encoder ? [{ encoder, index, start: size, end: (size += encoder.axes) }] : []
  })
  const blocksOf = ({ features }: LabelledRows): Block[] =>
    parts.map(({ encoder, index }) => encoder.encode(features[index].values))
  const partOf = (vector: Float64Array, part: number): Float64Array =>
    vector.subarray(parts[part].start, parts[part].end)

  function scoresOf(blocks: Block[], rows: number, vector: Float64Array): Float64Array {
    const scores = new Float64Array(rows)
    blocks.forEach((block, part) => block.addScores(partOf(vector, part), scores))
    return scores
  }

  const fitted = blocksOf(data)
  const rows = data.labels.length
  function timesCovariance(vector: Float64Array): Float64Array {
    const scores = scoresOf(fitted, rows, vector).map((score) => score / rows)
    const product = new Float64Array(size)
    fitted.forEach((block, part) => block.writeLoadings(scores, partOf(product, part)))
    return product
  }

  const random = randomFor('principal components')
  const first = withSettledSign(leadingVector(timesCovariance, size, [], random))
  const second = withSettledSign(leadingVector(timesCovariance, size, [first], random))
  const shareOf = (vector: Float64Array): number =>
    Math.min(1, dot(vector, timesCovariance(vector)) / Math.max(1, parts.length))
  return {
    explained: [shareOf(first), shareOf(second)],
    place(others) {
      const blocks = blocksOf(others)
      return [first, second].map((vector) => scoresOf(blocks, others.labels.length, vector))
    },
  }
}
