import { wasmBase64 } from './generated/svm'
import { kernelFactory, Layout, type Kernel } from './kernel'

interface SvmExports {
  setRows(
    cells: number,
    query: number,
    rows: number,
    numericAxes: number,
    axes: number,
    gamma: number,
  ): void
  weightedSimilarity(weights: number, scratch: number): number
  setCache(lines: number, slotOfRow: number, slots: number, count: number): void
  setProblem(signedCosts: number, betas: number, slopes: number, work: number): void
  solve(tolerance: number, mostSteps: number): number
}

/** By column. A nominal cell is the position of its one-hot indicator, or negative for none. */
export interface KernelRows {
  rows: number
  numeric: Float64Array[]
  nominal: Int32Array[]
}

/** The `gamma` that stands for the linear kernel. */
export const LINEAR = 0

const createKernel = kernelFactory<SvmExports>(wasmBase64)
const BLOCK_ROWS = 8
const CACHE_BYTES = 64 * 1024 * 1024
/** LIBSVM's and scikit-learn's bound on the gap between the slopes. */
const TOLERANCE = 1e-3

function padded(rows: number): number {
  return Math.ceil(rows / BLOCK_ROWS) * BLOCK_ROWS
}

/** Adds `stored` to the layout, and starts a kernel that holds it. */
function start(
  layout: Layout,
  stored: KernelRows,
  gamma: number,
): Kernel<SvmExports> & { query: Float64Array } {
  const axes = [...stored.numeric, ...stored.nominal]
  const size = padded(stored.rows)
  const cellsAt = layout.reserve(size * axes.length * 8)
  const queryAt = layout.reserve(axes.length * 8)
  const kernel = createKernel(layout)
  const { run, buffer } = kernel
  const cells = new Float64Array(buffer, cellsAt, size * axes.length)
  axes.forEach((values, axis) => {
    for (let row = 0; row < stored.rows; row++) {
      const lane = row % BLOCK_ROWS
      cells[(row - lane) * axes.length + axis * BLOCK_ROWS + lane] = values[row]
    }
  })
  run.setRows(cellsAt, queryAt, size, stored.numeric.length, axes.length, gamma)
  return { ...kernel, query: new Float64Array(buffer, queryAt, axes.length) }
}

export interface DualSolution {
  /** y·α for each row. */
  betas: Float64Array
  /** y − Σ β·K for each row. */
  slopes: Float64Array
  converged: boolean
}

/** `signedCosts` holds each row's bound on α, negated for the negative class. */
export function solveDual(
  training: KernelRows,
  signedCosts: Float64Array,
  { gamma, maxIterations }: { gamma: number; maxIterations: number },
  cacheBytes = CACHE_BYTES,
): DualSolution {
  const { rows } = training
  const lineBytes = padded(rows) * 8
  const slotCount = Math.max(2, Math.min(rows, Math.floor(cacheBytes / lineBytes)))
  const layout = new Layout()
  const [costs, betas, slopes, work, lines] = [1, 1, 1, 3, slotCount].map((count) =>
    layout.reserve(count * lineBytes),
  )
  const slotOfRow = layout.reserve(rows * 4)
  const slots = layout.reserve(slotCount * 8)
  const { run, buffer } = start(layout, training, gamma)
  new Float64Array(buffer, costs, rows).set(signedCosts)
  run.setCache(lines, slotOfRow, slots, slotCount)
  run.setProblem(costs, betas, slopes, work)
  const converged = Boolean(run.solve(TOLERANCE, maxIterations))
  const read = (address: number): Float64Array => new Float64Array(buffer, address, rows).slice()
  return { betas: read(betas), slopes: read(slopes), converged }
}

/** For each of `queries`, Σ weight · K(stored row, query). */
export function kernelSums(
  stored: KernelRows,
  weights: Float64Array,
  gamma: number,
  queries: KernelRows,
): Float64Array {
  const layout = new Layout()
  const weightsAt = layout.reserve(padded(stored.rows) * 8)
  const scratch = layout.reserve(padded(stored.rows) * 8)
  const { run, buffer, query } = start(layout, stored, gamma)
  new Float64Array(buffer, weightsAt, stored.rows).set(weights)
  const axes = [...queries.numeric, ...queries.nominal]
  return new Float64Array(queries.rows).map((_, row) => {
    for (let axis = 0; axis < axes.length; axis++) query[axis] = axes[axis][row]
    return run.weightedSimilarity(weightsAt, scratch)
  })
}
