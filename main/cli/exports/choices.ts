// What the flags that all exports share stand for.
import { InputError } from '#core/base/errors'
import { nearest, quoted } from '#core/base/text'
import type { Lens } from '#core/experiment/results/types'
import { parseMetricId, type MetricId } from '#core/metrics/catalogue'
import type { Engine } from '#engine/index'
import type { ExportFlags } from './export'

export function chosenLens({ threshold, swapPositive }: ExportFlags): Lens {
  return { threshold, swapPositive }
}

export function chosenMetrics({ metric }: ExportFlags): MetricId[] | undefined {
  return metric && [...new Set(metric.flatMap((list) => list.split(',')).map(parseMetricId))]
}

/** From 0. A name goes before a position, which counts from 1. */
export function positionAmong(names: string[], given: string, noun: string): number {
  if (names.includes(given)) return names.indexOf(given)
  if (/^\d+$/.test(given) && Number(given) - 1 in names) return Number(given) - 1
  throw new InputError(
    `This experiment has no ${noun} ${quoted(given)}. The nearest is ${quoted(nearest(given, names))}.`,
  )
}

export function chosenDatasets(
  { dataset }: ExportFlags,
  all: { name: string }[],
): number[] | undefined {
  const names = all.map(({ name }) => name)
  return dataset && [...new Set(dataset.map((given) => positionAmong(names, given, 'data set')))]
}

/** Positions in the experiment's lists. A list that is absent means all. */
export interface Scope {
  datasets?: number[]
  methods?: number[]
  /** Of all the experiment's methods. */
  names: string[]
}

export function chosenScope(engine: Engine, id: number, flags: ExportFlags): Scope {
  const names = engine.experiments.methodNames(id)
  return {
    names,
    datasets: chosenDatasets(flags, engine.experiments.get(id).datasets),
    methods: flags.method?.map((given) => positionAmong(names, given, 'method')),
  }
}

/** The key of the flag that sets one of a table's options or a figure's choices. */
export function flagFor(option: string): string {
  return { datasets: 'dataset', methods: 'method', metrics: 'metric' }[option] ?? option
}
