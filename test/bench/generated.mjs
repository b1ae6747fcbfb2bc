// Seeded files for the benchmarks of linear models, and of wide and mostly-zero data.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratch } from './harness.mjs'

const TELLING_COLUMNS = 100

let state = 1
const uniform = () => ((state = (state * 48271) % 2147483647) + 0.5) / 2147483648
const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform())
const rounded = (value) => Math.round(1e4 * value) / 1e4

function written(name, rows, line) {
  const path = join(scratch, name)
  writeFileSync(path, Array.from({ length: rows }, () => `${line()}\n`).join(''))
  return path
}

/** Normal classes whose columns share a factor. `labelOf` turns a uniform number into a class. */
export function denseFile({ rows, columns, labelOf, telling = TELLING_COLUMNS }) {
  const centres = []
  const centre = (_, at) => (at < telling ? 0.4 * normal() : 0)
  return written('dense.csv', rows, () => {
    const label = labelOf(uniform())
    const shared = normal() / 2
    centres[label] ??= Array.from({ length: columns }, centre)
    return `${centres[label].map((own) => rounded(own + shared + normal()))},${label}`
  })
}

/** As words in texts: a few columns are common, most are rare, and the positive tenth favours some. */
export function sparseFile({ rows, columns, nonZeros }) {
  return written('sparse.libsvm', rows, () => {
    const label = Number(uniform() < 0.1)
    const used = new Set([columns])
    while (used.size < nonZeros) {
      const isTelling = label === 1 && uniform() < 0.05
      used.add(Math.ceil(isTelling ? 500 + TELLING_COLUMNS * uniform() : columns * uniform() ** 2))
    }
    const pairs = [...used].sort((a, b) => a - b).map((at) => `${at}:${rounded(uniform())}`)
    return `${label} ${pairs.join(' ')}`
  })
}
