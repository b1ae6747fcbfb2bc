import { defaultSettings, type Settings } from '#core/base/declaration'
import type { Finding } from '#core/base/findings/finding'
import { randomFor } from '#core/base/random'
import { TERMINAL } from '#core/base/voice'
import type { Column, NominalColumn, NumericColumn } from '#core/data/columns'
import type { LabelledRows } from '#core/data/rows'
import { wordFinding } from '#core/report/wording/findings'
import { SAMPLERS } from '#core/methods/samplers/catalogue'
import { SYNTHETIC } from '#core/methods/samplers/sampler'

export function numeric(values: Iterable<number>): NumericColumn {
  return { kind: 'numeric', name: 'x', values: Float64Array.from(values) }
}

export function nominal(codes: Iterable<number>): NominalColumn {
  const categories = ['a', 'b', 'c', 'd', 'e']
  return { kind: 'nominal', name: 'n', categories, values: Int32Array.from(codes) }
}

export function labelled(features: Column[], labels: number[]): LabelledRows {
  const classes = Array.from({ length: Math.max(1, ...labels) + 1 }, (_, label) => `c${label}`)
  return { features, labels: Int32Array.from(labels), classes }
}

/** `counts[0]` zeros, then `counts[1]` ones, and so on. */
export function runsOf(counts: number[]): number[] {
  return counts.flatMap((count, label) => new Array<number>(count).fill(label))
}

export function series(length: number, first = 0, step = 1): number[] {
  return Array.from({ length }, (_, index) => first + index * step)
}

export function resample(id: string, data: LabelledRows, settings: Settings = {}, seed = 1) {
  const sampler = SAMPLERS.find((candidate) => candidate.id === id)!
  const notes: string[] = []
  const context = {
    random: randomFor(seed),
    note: (finding: Finding) => void notes.push(wordFinding(finding, TERMINAL)),
  }
  const result = sampler.resample(data, { ...defaultSettings(sampler), ...settings }, context)
  const synthetic = series(result.origins.length)
    .filter((row) => result.origins[row] === SYNTHETIC)
    .map((row) => result.data.features.map(({ values }) => values[row]))
  return { ...result, id, notes, synthetic }
}
