// How an input's training cells were spread. It says nothing of which cells shared a row.
import { z } from 'zod'
import { sum } from '#core/base/math'
import { missingMark, type Column } from '#core/data/columns'
import { ascends } from '#core/methods/learners/state-schema'
import type { ModelColumn } from './card'

const MOST_BINS = 100

/**
 * `counts[n]` cells were above `values[n − 1]` and at most `values[n]`. The values ascend, and each
 * is a cell that occurred. Of a nominal input they are the codes of all such categories. Of a
 * numeric one they are all its values if there are few, and otherwise its least and its percentiles.
 */
export interface Distribution {
  values: number[]
  counts: number[]
  missing: number
}

function schemaOver(value: z.ZodNumber): z.ZodType<Distribution> {
  return z
    .object({ values: z.array(value), counts: z.array(z.int().min(1)), missing: z.int().min(0) })
    .refine(
      ({ values, counts }) => values.length === counts.length && ascends(values),
      'the values must ascend, and each needs a count',
    )
}

const numericSchema = schemaOver(z.number())

export function distributionSchema(column: ModelColumn): z.ZodType<Distribution> {
  if (column.kind === 'numeric') return numericSchema
  return schemaOver(z.int().min(0).lt(column.categories.length))
}

/** A column's different values, ascending, and how many of its cells are at most each. */
export interface Steps {
  values: number[]
  atMost: number[]
  known: number
}

/** Zeros may be nearly all of the cells, so they are counted and not sorted. −0 counts as 0. */
export function stepsOf(column: Column): Steps {
  const [cells, missing] = [column.values, missingMark(column)]
  const others: number[] = []
  let zeros = 0
  for (let row = 0; row < cells.length; row++) {
    const cell = cells[row]
    if (cell === 0) zeros++
    else if (cell !== missing && !Number.isNaN(cell)) others.push(cell)
  }
  if (zeros > 0) others.push(0)
  const sorted = new Float64Array(others).sort()
  const steps: Steps = { values: [], atMost: [], known: 0 }
  for (let at = 0; at < sorted.length; at++) {
    steps.known += sorted[at] === 0 ? zeros : 1
    if (at + 1 < sorted.length && sorted[at + 1] === sorted[at]) continue
    steps.values.push(sorted[at])
    steps.atMost.push(steps.known)
  }
  return steps
}

export function distributionOf(column: Column): Distribution {
  const { values, atMost, known } = stepsOf(column)
  const isThinned = column.kind === 'numeric' && values.length > MOST_BINS
  const percentile = (at: number): number => Math.floor((atMost[at] * MOST_BINS) / known)
  const isKept = (_: number, at: number): boolean =>
    !isThinned || at === 0 || percentile(at) > percentile(at - 1)
  return {
    values: values.filter(isKept),
    counts: atMost.filter(isKept).map((end, at, ends) => end - (ends[at - 1] ?? 0)),
    missing: column.values.length - known,
  }
}

/** The least value with this share of the known cells at or below it. NaN if none was known. */
export function quantileOf({ values, counts }: Distribution, share: number): number {
  let left = share * sum(counts)
  return values.find((_, at) => (left -= counts[at]) <= 0) ?? values.at(-1) ?? NaN
}
