import type { Column } from '#core/data/columns'
import { encodedCodes, encodedWidth, levelsOf, UNSEEN } from '../encoding'
import type { Encoding } from '../encoding'
import { Terms } from './listed-design'

function addTerms(logits: Float64Array, factor: number, { count, rows, values }: Terms): void {
  for (let at = 0; at < count; at++) logits[rows[at]] += factor * values[at]
}

/** A column of logits for each block of `coefficients`. A row's do not depend on the other rows. */
export function logitsOf(
  model: { encoding: Encoding; means: Float64Array; coefficients: Float64Array },
  features: Column[],
): Float64Array[] {
  const { encoding, means, coefficients } = model
  const rows = features[0].values.length
  const width = encodedWidth({ numeric: encoding.numeric, levels: levelsOf(encoding) }) + 1
  const logits = Array.from({ length: coefficients.length / width }, () => new Float64Array(rows))
  const constants = Float64Array.from(logits, (_, label) => coefficients[(label + 1) * width - 1])
  const terms = new Terms(features)
  encoding.numeric.forEach((own, column) => {
    const common = terms.list(own, means[column])
    for (let label = 0; label < logits.length; label++) {
      const factor = coefficients[label * width + column]
      constants[label] += factor * common
      addTerms(logits[label], factor, terms)
    }
  })
  let first = means.length
  for (const own of encoding.nominal) {
    const codes = encodedCodes(own, features[own.feature])
    logits.forEach((line, label) => {
      for (let row = 0; row < rows; row++) {
        if (codes[row] !== UNSEEN) line[row] += coefficients[label * width + first + codes[row]]
      }
    })
    first += own.seen.length
  }
  logits.forEach((line, label) => {
    for (let row = 0; row < rows; row++) line[row] += constants[label]
  })
  return logits
}
