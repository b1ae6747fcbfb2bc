// Measures and rescales numeric columns. In plain code this takes longer than a linear fit.
import { LARGEST } from './assembly/scaling/common'
import type * as workspace from './assembly/scaling/workspace'
import { wasmBase64 } from './generated/scaling'
import { kernelFactory, Layout, type Kernel } from './kernel'

/** Each is described where assembly/scaling defines it. */
interface ScalingExports {
  widenExtent(count: number): 0 | 1
  addMoments(count: number, origin: number, halfUnit: number, from: number): void
  rescaleInTurn(
    count: number,
    origin: number,
    halfUnit: number,
    nextOrigin: number,
    nextHalfUnit: number,
  ): number
}

type ScalingKernel = Kernel<ScalingExports, Record<keyof typeof workspace, Float64Array>>

/** Takes x to (x − origin) / (2 · halfUnit). */
export type Rescaling = { origin: number; halfUnit: number }

export { LARGEST }

/** A column goes through the kernel in parts that fit in the fastest cache. */
const PART_CELLS = 2048
const NO_RESCALING = { origin: 0, halfUnit: 0 }

/** What `rescale` makes of one value. */
export function rescaled(value: number, { origin, halfUnit }: Rescaling): number {
  return Math.min(LARGEST, Math.max(-LARGEST, (value / 2 - origin / 2) / halfUnit))
}

function createKernel(): ScalingKernel {
  const layout = new Layout()
  const at = { cells: layout.reserve((PART_CELLS + 1) * 8), figures: layout.reserve(3 * 8) }
  return kernelFactory<ScalingExports, typeof workspace>(wasmBase64)(layout, at, (buffer) => ({
    cells: new Float64Array(buffer, at.cells, PART_CELLS),
    figures: new Float64Array(buffer, at.figures, 3),
  }))
}

/** It keeps nothing from one call to the next, so one serves all fits. */
let shared: ScalingKernel | undefined
const kernel = (): ScalingKernel => (shared ??= createKernel())

/** A table's columns are equally long, and a new view for each would cost as much as its cells. */
let loaded: Float64Array = new Float64Array()

/** Copies the part that begins at `start` to `loaded`, and answers its length. */
function load(values: Float64Array | Int32Array, start: number): number {
  const part = values.length > PART_CELLS ? values.subarray(start, start + PART_CELLS) : values
  if (loaded.length !== part.length) loaded = kernel().views.cells.subarray(0, part.length)
  loaded.set(part)
  return part.length
}

/** Of the cells that are not missing. */
export function extent(values: Float64Array): { low: number; high: number; hasGaps: boolean } {
  const { run, views } = kernel()
  views.figures[0] = Infinity
  views.figures[1] = -Infinity
  let gaps = 0
  for (let start = 0; start < values.length; start += PART_CELLS) {
    gaps |= run.widenExtent(load(values, start))
  }
  return { low: views.figures[0], high: views.figures[1], hasGaps: gaps > 0 }
}

/** Of the rescaled values: their sum, and that of their offsets from `from` and of those squared. */
export function moments(
  values: Float64Array,
  { origin, halfUnit }: Rescaling,
  from: number,
): { total: number; offsets: number; squares: number } {
  const { run, views } = kernel()
  const { figures } = views
  figures[0] = figures[1] = figures[2] = 0
  for (let start = 0; start < values.length; start += PART_CELLS) {
    run.addMoments(load(values, start), origin, halfUnit, from)
  }
  return { total: figures[0], offsets: figures[1], squares: figures[2] }
}

/**
 * Applies one or two rescalings in turn, and writes to `target` from `offset` on, which may be where the
 * values are. Answers the sum. `gaps.fill` stands for a missing cell, and is read only if there is one.
 */
export function rescale(
  values: Float64Array | Int32Array,
  rescalings: readonly Rescaling[],
  gaps: { fill: number },
  target: Float64Array,
  offset = 0,
): number {
  let total = 0
  for (let start = 0; start < values.length; start += PART_CELLS) {
    load(values, start)
    let sum = rescaleLoaded(rescalings)
    if (Number.isNaN(sum)) {
      load(values, start)
      fillGaps(gaps)
      sum = rescaleLoaded(rescalings)
    }
    total += sum
    target.set(loaded, offset + start)
  }
  return total
}

function rescaleLoaded(rescalings: readonly Rescaling[]): number {
  const { origin, halfUnit } = rescalings[0]
  const next = rescalings.length > 1 ? rescalings[1] : NO_RESCALING
  return kernel().run.rescaleInTurn(loaded.length, origin, halfUnit, next.origin, next.halfUnit)
}

function fillGaps(gaps: { fill: number }): void {
  for (let at = 0; at < loaded.length; at++) if (Number.isNaN(loaded[at])) loaded[at] = gaps.fill
}
