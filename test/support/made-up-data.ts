import type { Settings } from '#core/base/declaration'
import { defaultSettings } from '#core/base/declaration'
import type { Finding } from '#core/base/findings/finding'
import { randomFor } from '#core/base/random'
import { TERMINAL } from '#core/base/voice'
import type { Column } from '#core/data/columns'
import type { LabelledRows } from '#core/data/rows'
import type { Learner } from '#core/methods/learners/learner'
import { wordFinding } from '#core/report/wording/findings'

export const numeric = (values: ArrayLike<number>, name = 'x'): Column => ({
  kind: 'numeric',
  name,
  values: Float64Array.from(values),
})

export const nominal = (codes: number[], categoryCount: number, name = 'kind'): Column => ({
  kind: 'nominal',
  name,
  categories: Array.from({ length: categoryCount }, (_, code) => `c${code}`),
  values: Int32Array.from(codes),
})

export const labelled = (features: Column[], labels: ArrayLike<number>): LabelledRows => ({
  features,
  labels: Int32Array.from(labels),
  classes: ['no', 'yes'],
})

export const times = <T>(length: number, make: (index: number) => T) =>
  Array.from({ length }, (_, index) => make(index))

/** About one row in five is positive. Two numeric columns and a nominal one, each with gaps. */
export function mixedRows(rows: number, seed: number): LabelledRows {
  const random = randomFor('mixed rows', seed)
  const labels = times(rows, () => Number(random.float() < 0.2))
  const orMissing = (value: number, missing: number) => (random.float() < 0.05 ? missing : value)
  const shifted = (shift: number) =>
    labels.map((label) => orMissing(random.below(60) + random.below(60) + label * shift, NaN))
  const codes = labels.map((label) =>
    orMissing(label && random.float() < 0.5 ? 2 * random.below(2) : random.below(5), -1),
  )
  return labelled(
    [numeric(shifted(40), 'a'), numeric(shifted(-25), 'b'), nominal(codes, 5)],
    labels,
  )
}

export function fit(learner: Learner<any>, data: LabelledRows, settings: Settings = {}, seed = 1) {
  const notes: string[] = []
  const context = {
    random: randomFor(seed),
    note: (finding: Finding) => void notes.push(wordFinding(finding, TERMINAL)),
  }
  const model = learner.fit(data, { ...defaultSettings(learner), ...settings }, context)
  const scores = (features = data.features) =>
    Array.from(model.predict(features)).filter((_, at) => at % 2 === 1)
  return { model, notes, scores }
}

export function toCsv({ features, labels, classes }: LabelledRows): string {
  const cell = (column: Column, row: number) => {
    const value = column.values[row]
    if (column.kind === 'nominal') return column.categories[value] ?? '?'
    return Number.isNaN(value) ? '?' : value
  }
  const header = [...features.map(({ name }) => name), 'class']
  const rows = Array.from(labels, (label, row) => [
    ...features.map((column) => cell(column, row)),
    classes[label],
  ])
  return [header, ...rows].map((cells) => `${cells.join(',')}\n`).join('')
}
