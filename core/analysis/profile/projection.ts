import type { Finding } from '#core/base/findings/finding'
import { indices } from '#core/base/math'
import { randomFor, shuffle } from '#core/base/random'
import { classCounts, rowsByClass, takeRows, type LabelledRows } from '#core/data/rows'
import { SYNTHETIC, type Resampled } from '#core/methods/samplers/sampler'
import { fitComponents, type Components } from './components'
import type { ProjectedRows, Projection } from './types'

type Resample = (data: LabelledRows) => Resampled & { notes: Finding[] }

const MOST_ROWS = 20_000
const MOST_CELLS = 2_000_000
/** Of a sampler's result, were it to grow every class to the size of the largest. */
const MOST_GROWN_CELLS = 4_000_000
/** Of the data set's own rows, and again of the added ones. */
const MOST_DRAWN = 3000
/** Up to this part of a sample is shared out equally, so that small classes stay in sight. */
const RESERVED_PART = 0.2

/** About `size` rows, ascending, with the classes in proportion but for the small ones. */
function sampleOf(data: Omit<LabelledRows, 'features'>, size: number): Int32Array {
  const total = data.labels.length
  if (size >= total) return indices(total)
  const random = randomFor('projection sample')
  const groups = rowsByClass(data).filter((rows) => rows.length > 0)
  const least = (size * RESERVED_PART) / groups.length
  let owed = 0
  const chosen = groups.flatMap((rows) => {
    // Fractions carry over, so that thousands of tiny classes neither vanish nor all get a row.
    owed += Math.min(rows.length, Math.max(least, (rows.length * size) / total))
    const count = Math.min(rows.length, Math.round(owed))
    owed -= count
    return Array.from(shuffle(rows, random, count).subarray(0, count))
  })
  return Int32Array.from(chosen).sort()
}

function workingSize(data: LabelledRows, resampled: boolean): number {
  const rows = data.labels.length
  const width = Math.max(1, data.features.length)
  const largest = classCounts(data).reduce((most, count) => Math.max(most, count), 0)
  const growth = resampled ? (largest * data.classes.length) / rows : 1
  const size = Math.min(MOST_ROWS, MOST_CELLS / width, MOST_GROWN_CELLS / (width * growth))
  return Math.min(rows, Math.ceil(size))
}

/** Which rows stayed, and which rows of the result are new. A second copy of a row is new. */
function changesOf(rows: number, origins: Int32Array): { stayed: Uint8Array; added: Int32Array } {
  const stayed = new Uint8Array(rows)
  const added: number[] = []
  origins.forEach((origin, row) => {
    if (origin === SYNTHETIC || stayed[origin] === 1) added.push(row)
    else stayed[origin] = 1
  })
  return { stayed, added: Int32Array.from(added) }
}

function project(components: Components, data: LabelledRows, rows: Int32Array): ProjectedRows {
  const taken = takeRows(data, rows)
  const [x, y] = components.place(taken).map((scores) => new Float32Array(scores))
  return { x, y, labels: taken.labels }
}

/** The added rows to draw: the same share as of the other rows, within the same limit. */
function drawnOf(added: Int32Array, result: LabelledRows, share: number): Int32Array {
  const labels = added.map((row) => result.labels[row])
  const size = Math.min(MOST_DRAWN, Math.ceil(added.length * share))
  return sampleOf({ labels, classes: result.classes }, size).map((at) => added[at])
}

/** The rows on their first two principal components, with what `resample` adds and removes. */
export function projectionOf(data: LabelledRows, resample: Resample | null): Projection {
  const total = data.labels.length
  const size = workingSize(data, resample !== null)
  const working = size < total ? takeRows(data, sampleOf(data, size)) : data
  const rows = working.labels.length
  const components = fitComponents(working)
  const result = resample?.(working) ?? { data: working, origins: indices(rows), notes: [] }
  const { stayed, added } = changesOf(rows, result.origins)
  const drawn = sampleOf(working, MOST_DRAWN)
  const drawnAdded = drawnOf(added, result.data, drawn.length / rows)

  const notes: Finding[] = []
  if (rows < total) {
    notes.push({ code: 'projection-sampled', used: rows, rows: total, hasSampler: !!resample })
  }
  if (drawn.length < total || drawnAdded.length < added.length) {
    const ofAdded = { drawnAdded: drawnAdded.length, added: added.length }
    notes.push({ code: 'projection-thinned', drawn: drawn.length, rows: total, ...ofAdded })
  }
  if (notes.length > 0) notes.push({ code: 'projection-favours-small' })
  const copies = added.filter((row) => result.origins[row] !== SYNTHETIC).length
  if (copies > 0) notes.push({ code: 'projection-copies', copies })
  if (components.explained[0] === 0) notes.push({ code: 'projection-flat' })
  const originals = (state: number): ProjectedRows =>
    project(
      components,
      working,
      drawn.filter((row) => stayed[row] === state),
    )
  return {
    explained: components.explained,
    kept: originals(1),
    added: project(components, result.data, drawnAdded),
    removed: originals(0),
    before: classCounts(resample ? working : data),
    after: classCounts(resample ? result.data : data),
    notes: [...result.notes, ...notes],
  }
}
