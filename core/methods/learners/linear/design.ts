import { encodedWidth, UNSEEN, type Encoded } from '../encoding'

/** The design matrix X by row, without the indicators that are 0. Its last column is all 1. */
export interface Design {
  rows: number
  width: number
  /** Entries in each row: one for each feature, and the intercept's. */
  stride: number
  /** Each entry's column, ascending within a row. */
  columns: Int32Array
  values: Float64Array
}

export function designOf(encoded: Encoded): Design {
  const { rows, numeric, nominal, levels } = encoded
  const width = encodedWidth(encoded) + 1
  const stride = numeric.length + nominal.length + 1
  const columns = new Int32Array(rows * stride)
  const values = new Float64Array(rows * stride)
  for (let row = 0, at = 0; row < rows; row++) {
    let column = 0
    for (; column < numeric.length; column++) {
      columns[at] = column
      values[at++] = numeric[column][row]
    }
    for (let index = 0; index < nominal.length; column += levels[index++]) {
      const code = nominal[index][row]
      columns[at] = code === UNSEEN ? column : column + code
      values[at++] = code === UNSEEN ? 0 : 1
    }
    columns[at] = column
    values[at++] = 1
  }
  return { rows, width, stride, columns, values }
}

/** X · coefficients */
export function multiply(design: Design, coefficients: Float64Array): Float64Array {
  const { rows, stride, columns, values } = design
  const product = new Float64Array(rows)
  for (let row = 0, at = 0; row < rows; row++) {
    let total = 0
    for (const end = at + stride; at < end; at++) total += values[at] * coefficients[columns[at]]
    product[row] = total
  }
  return product
}

/** target += Xᵀ · byRow */
export function addTransposed(target: Float64Array, design: Design, byRow: Float64Array): void {
  const { rows, stride, columns, values } = design
  for (let row = 0, at = 0; row < rows; row++) {
    const factor = byRow[row]
    for (const end = at + stride; at < end; at++) target[columns[at]] += factor * values[at]
  }
}

/** The lower triangle of Xᵀ · diag(weights) · X, in a row-major square. */
export function weightedGram(design: Design, weights: Float64Array): Float64Array {
  const { rows, width, stride, columns, values } = design
  const gram = new Float64Array(width * width)
  for (let row = 0; row < rows; row++) {
    const first = row * stride
    for (let at = first; at < first + stride; at++) {
      const factor = weights[row] * values[at]
      const start = columns[at] * width
      for (let other = first; other <= at; other++) {
        gram[start + columns[other]] += factor * values[other]
      }
    }
  }
  return gram
}
