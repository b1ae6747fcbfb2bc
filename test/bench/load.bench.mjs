// `ballast inspect` on generated CSV files of 10 and 100 MB, beside pandas.read_csv.
import { join } from 'node:path'
import { ballast, machine, median, peer, scratch } from './harness.mjs'
import { SHAPES, writeShape } from './load-shapes.mjs'
import { withPeakMemory } from './peak-memory.mjs'

const RUNS = 3
const [SMALL, LARGE] = [10e6, 100e6]
/** Of pandas' time, over all the shapes together. */
const MOST_RATIO = 2
const MOST_MEGABYTES = 600
/** Ten times the bytes. A fixed cost makes linear growth less than tenfold; noise may add some. */
const MOST_GROWTH = 12

const data = join(scratch, 'data.csv')

function inspect(rows) {
  const { output, seconds, megabytes } = withPeakMemory(() => ballast(['inspect', data, '--json']))
  const found = JSON.parse(output).rows
  if (found !== rows) throw new Error(`Ballast read ${found} of ${rows} rows.`)
  return { seconds, megabytes }
}

function summary(once) {
  const runs = Array.from({ length: RUNS }, once)
  return {
    seconds: +median(runs.map(({ seconds }) => seconds)).toFixed(2),
    megabytes: Math.round(Math.max(...runs.map(({ megabytes }) => megabytes))),
  }
}

function measure(shape, bytes) {
  const rows = writeShape(data, shape, bytes)
  return { rows, ...summary(() => inspect(rows)) }
}

const table = {}
const failures = []
for (const shape of SHAPES) {
  const [small, large] = [SMALL, LARGE].map((bytes) => measure(shape, bytes))
  const pandas = summary(() => peer('pandas_read.py', [data, shape.separator ?? ',']))
  table[shape.name] = {
    rows: large.rows,
    's, 10 MB': small.seconds,
    's, 100 MB': large.seconds,
    'MB, 10 MB': small.megabytes,
    'MB, 100 MB': large.megabytes,
    'pandas s': pandas.seconds,
    'pandas MB': pandas.megabytes,
    'times pandas': +(large.seconds / pandas.seconds).toFixed(1),
  }
  if (large.megabytes >= MOST_MEGABYTES) failures.push(`${shape.name} takes too much memory`)
  if (
    large.seconds > small.seconds * MOST_GROWTH ||
    large.megabytes > small.megabytes * MOST_GROWTH
  ) {
    failures.push(`${shape.name} grows faster than the file`)
  }
}

const total = (column) => Object.values(table).reduce((sum, row) => sum + row[column], 0)
const ratio = total('s, 100 MB') / total('pandas s')
if (ratio > MOST_RATIO) failures.push('loading is too slow')

console.log(`\nLoading CSV: median seconds and highest peak memory of ${RUNS} runs. ${machine}.`)
console.table(table)
console.log(`Ballast's figures are for the whole command, which also profiles the data set.
pandas reads the 100 MB file, rounding correctly as Ballast does; its time leaves out starting Python.
The 100 MB files together take ${ratio.toFixed(2)} times pandas' time. They may take ${MOST_RATIO} times, and each
under ${MOST_MEGABYTES} MB: ${failures.join('; ') || 'they do'}.`)
process.exitCode = failures.length === 0 ? 0 : 1
