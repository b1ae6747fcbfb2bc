// The generated data and the presets of the app's benchmark.
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

const DATASETS = 100
const LARGE_ROWS = 1_000_000

/** Uniform on (0, 1), by Park and Miller's generator. */
function uniformFrom(seed) {
  let state = seed
  return () => (state = (state * 48271) % 2147483647) / 2147483647
}

/** Two overlapping classes, with one positive row in every `period`. */
function table({ rows, features, period, seed }) {
  const uniform = uniformFrom(seed)
  const lines = [[...Array.from({ length: features }, (_, at) => `x${at}`), 'class'].join()]
  for (let row = 0; row < rows; row++) {
    const isPositive = row % period === 0
    let line = ''
    for (let at = 0; at < features; at++) {
      line += `${Math.round(1000 * (uniform() + uniform() + (isPositive ? 0.35 : 0)))},`
    }
    lines.push(line + (isPositive ? 'positive' : 'negative'))
  }
  return lines.join('\n')
}

/** A folder of data sets of KEEL's sizes: 200 to 1,487 rows, and 4 to 10 features. */
export function writeSmallData(parent) {
  const folder = join(parent, 'small')
  mkdirSync(folder)
  for (let at = 0; at < DATASETS; at++) {
    const shape = { rows: 200 + 13 * at, features: 4 + (at % 7), period: 4 + (at % 16) }
    writeFileSync(join(folder, `set-${100 + at}.csv`), table({ ...shape, seed: 1000 + at }))
  }
  return folder
}

export function writeLargeData(parent) {
  const path = join(parent, 'large.csv')
  writeFileSync(path, table({ rows: LARGE_ROWS, features: 4, period: 100, seed: 1 }))
  return path
}

const naiveBayes = (threshold) => ({
  name: `Naive Bayes at ${threshold}`,
  learner: { id: 'naive-bayes' },
  threshold,
})

export const MANY_JOBS = {
  name: 'Many small jobs',
  validation: { kind: 'stratified', folds: 10 },
  methods: Array.from({ length: 20 }, (_, at) => naiveBayes((at + 1) / 25)),
}

export const LARGE_JOBS = {
  name: 'Large data',
  validation: { kind: 'stratified', folds: 5 },
  methods: [0.1, 0.5].map(naiveBayes),
}

/** Each of its jobs would take minutes on the large data. */
export const LONG_JOBS = {
  ...LARGE_JOBS,
  name: 'Long jobs',
  methods: [{ learner: { id: 'boosted-trees', rounds: 5000 } }],
}
