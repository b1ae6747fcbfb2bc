import { commonestAt, meanAt } from '#core/data/centres'
import type { Points } from './points'

/** The one of `rows` that is nearest to their centre. */
export function centralRow({ numeric, nominal, mismatch }: Points, rows: Int32Array): number {
  const distances = new Float64Array(rows.length)
  for (const values of numeric) {
    const centre = meanAt(values, rows)
    rows.forEach((row, at) => (distances[at] += (values[row] - centre) * (values[row] - centre)))
  }
  for (const codes of nominal) {
    const centre = commonestAt(codes, rows)
    rows.forEach((row, at) => (distances[at] += codes[row] === centre ? 0 : mismatch))
  }
  return rows[distances.reduce((best, own, at) => (own < distances[best] ? at : best), 0)]
}
