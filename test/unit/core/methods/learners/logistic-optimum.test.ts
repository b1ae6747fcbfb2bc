// Each shape takes another way to the optimum. All are checked by the loss's own gradient, which is
// worked out here from the formula.
import { describe, expect, it } from 'vitest'
import { randomFor } from '#core/base/random'
import { takeColumns, type Column } from '#core/data/columns'
import type { LabelledRows } from '#core/data/rows'
import { logistic, type LogisticState } from '#core/methods/learners/logistic'

interface Shape {
  rows: number
  classes: number
  dense?: number
  sparse?: number
  levels?: number
}

function dataOf({ rows, classes, dense = 0, sparse = 0, levels = 0 }: Shape): LabelledRows {
  const random = randomFor(rows, classes)
  const labels = new Int32Array(rows).map((_, row) =>
    row < classes ? row : Math.floor(random.float() * random.float() * classes),
  )
  const numeric = (cell: (row: number) => number): Column => {
    const values = new Float64Array(rows).map((_, row) => cell(row))
    // Equal rows make the square of their dot products singular.
    values[rows - 2] = values[rows - 1]
    return { kind: 'numeric', name: 'x', values }
  }
  const features = [
    ...Array.from({ length: dense }, (_, at) =>
      numeric((row) => 5 + ((labels[row] + at) % 3) + 4 * random.float()),
    ),
    ...Array.from({ length: sparse }, (_, at) =>
      numeric((row) => (random.below(25) > 0 ? 0 : labels[row] + random.float() - (at % 2))),
    ),
  ]
  if (levels > 0) {
    const values = labels.map((label) => (label + random.below(levels - 1)) % levels)
    const categories = Array.from({ length: levels }, (_, level) => `level ${level}`)
    features.splice(1, 0, { kind: 'nominal', name: 'n', categories, values })
  }
  return { features, labels, classes: Array.from({ length: classes }, (_, at) => `class ${at}`) }
}

const meanOf = (values: number[]) => values.reduce((a, b) => a + b) / values.length

/** Each column as the coefficients see it, with its penalty. */
function columnsOf({ features }: LabelledRows, { encoding }: LogisticState, isStandard: boolean) {
  const numeric = encoding.numeric.map(({ feature }) => {
    const values = Array.from(features[feature].values)
    const mean = meanOf(values)
    const deviation = Math.sqrt(meanOf(values.map((value) => (value - mean) ** 2)))
    const unit = (isStandard && deviation) || 1
    return { values: values.map((value) => (value - mean) / unit), penalty: 1 }
  })
  const indicators = encoding.nominal.flatMap(({ feature, seen }) =>
    Array.from(seen, (level) => {
      const values = Array.from(features[feature].values, (code) => Number(code === level))
      return { values, penalty: isStandard ? meanOf(values) * (1 - meanOf(values)) : 1 }
    }),
  )
  return [
    ...numeric,
    ...indicators,
    { values: Array.from(features[0].values, () => 1), penalty: 0 },
  ]
}

describe.each<[string, Shape]>([
  ['a few rows', { rows: 37, classes: 2, dense: 3, levels: 4 }],
  ['so many rows that the Hessian is sampled', { rows: 3001, classes: 2, dense: 5 }],
  ['so many rows that a sample is fitted first', { rows: 20_001, classes: 2, dense: 1, levels: 2 }],
  ['the same with three classes', { rows: 20_001, classes: 3, dense: 3 }],
  ['many classes', { rows: 1203, classes: 7, dense: 6 }],
  ['many categories', { rows: 300, classes: 3, dense: 2, levels: 90 }],
  ['mostly zeros', { rows: 150, classes: 2, dense: 1, sparse: 200 }],
  ['mostly zeros and three classes', { rows: 150, classes: 3, sparse: 90, levels: 3 }],
  ['too many columns for a square', { rows: 100, classes: 2, dense: 70 }],
  ['far more columns than rows', { rows: 21, classes: 2, dense: 150 }],
  ['the same with categories and classes', { rows: 22, classes: 5, dense: 150, levels: 4 }],
])('logistic regression on %s', (_, shape) => {
  const data = dataOf(shape)
  const { rows, classes } = shape

  it.each(['standard', 'none'] as const)('reaches the optimum with scale %s', (scale) => {
    const notes: unknown[] = []
    const context = { random: randomFor(1), note: (note: unknown) => void notes.push(note) }
    const model = logistic.fit(data, { cost: 2, scale, classWeight: 'none' }, context)
    const state = model.state!() as unknown as LogisticState
    const columns = columnsOf(data, state, scale === 'standard')
    const weight = (label: number, at: number) =>
      state.coefficients[(classes === 2 ? label - 1 : label) * columns.length + at] ?? 0
    const shares = Array.from({ length: rows }, (_, row) => {
      const powers = data.classes.map((_, label) =>
        Math.exp(columns.reduce((sum, { values }, at) => sum + weight(label, at) * values[row], 0)),
      )
      return powers.map((power) => power / meanOf(powers) / classes)
    })

    let steepest = 0
    for (let label = classes === 2 ? 1 : 0; label < classes; label++) {
      columns.forEach(({ values, penalty }, at) => {
        const slope = values.reduce(
          (sum, value, row) =>
            sum + 2 * value * (shares[row][label] - +(data.labels[row] === label)),
          penalty * weight(label, at),
        )
        steepest = Math.max(steepest, Math.abs(slope))
      })
    }
    expect(notes).toEqual([])
    expect(steepest / rows).toBeLessThan(1e-7)

    const scores = model.predict(data.features)
    const gaps = shares.flat().map((share, at) => Math.abs(share - scores[at]))
    expect(Math.max(...gaps)).toBeLessThan(1e-11)
    const alone = model.predict(takeColumns(data.features, Int32Array.of(9)))
    expect(alone).toEqual(scores.slice(9 * classes, 10 * classes))
  })
})
