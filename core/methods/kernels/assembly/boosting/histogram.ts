// A histogram starts with its node's sums: an f32x4 of gradient, curvature, rows and 0. For each
// quad of features and each bin there follow the four gradients, curvatures and counts of rows.
//
// Rows are summed into a `tally` of two quads, which fits the first-level cache. It lies in the
// first 64 kB of memory, so a cell can be stored as the u16 address of its entry, and adding a row
// takes no arithmetic but the sum itself.
import { BIN_BYTES, ENTRIES_BYTES, GATHERED_GROUP_BYTES, GROUP_FEATURES } from './common'
import { groupCountOf, PAIR_BYTES, QUAD_FEATURES, SUMS_BYTES, TALLIED_ROWS } from './common'
import { TALLY_BIN_BYTES, TALLY_QUAD_BYTES } from './common'
import { bins, entries, gatheredEntries, gatheredPairs, lastBins, paddedRows } from './workspace'
import { quadBytes, quadCount, rowBins, tally } from './workspace'

const SECOND_QUAD: u16 = <u16>TALLY_QUAD_BYTES
/** The addresses of bin 0 for eight features, counted from the tally. */
const FIRST_ENTRIES = memory.data<u16>(
  [0, 16, 32, 48, SECOND_QUAD, SECOND_QUAD + 16, SECOND_QUAD + 32, SECOND_QUAD + 48],
  16,
)
/** Few enough to stay in the cache from one feature to the next. */
const ADDRESSED_ROWS: usize = 512
const ONE_ROW = memory.data<f32>([0, 0, 1, 0], 16)

export function binCountOf(quad: usize): usize {
  const four = lastBins + quad * QUAD_FEATURES
  return (
    1 +
    <usize>max(max(load<u8>(four), load<u8>(four, 1)), max(load<u8>(four, 2), load<u8>(four, 3)))
  )
}

function addressColumn(feature: usize, column: usize, start: usize, end: usize): void {
  const place = feature % GROUP_FEATURES
  const first = tally + load<u16>(FIRST_ENTRIES + (place << 1))
  let cell = entries + (((feature - place) * paddedRows + place) << 1) + start * ENTRIES_BYTES
  for (let at = column + start; at < column + end; at++, cell += ENTRIES_BYTES) {
    store<u16>(cell, first + <usize>load<u8>(at) * TALLY_BIN_BYTES)
  }
  if (!rowBins) return
  for (let row = start, rowBytes = bytesOfRow(); row < end; row++) {
    store<u8>(rowBins + row * rowBytes + feature, load<u8>(column + row))
  }
}

/** Fills `rowBins`, and `entries`: for each two quads and each row, eight u16 addresses in the tally. */
export function addressEntries(featureCount: usize): void {
  for (let start: usize = 0; start < paddedRows; start += ADDRESSED_ROWS) {
    for (let feature: usize = 0; feature < quadCount * QUAD_FEATURES; feature++) {
      // A quad is filled up with its last feature: one fixed entry would make each sum wait.
      const column = bins + min(feature, featureCount - 1) * paddedRows
      addressColumn(feature, column, start, min(paddedRows, start + ADDRESSED_ROWS))
    }
  }
}

function addTo(entry: usize, sums: v128): void {
  v128.store(entry, f32x4.add(v128.load(entry), sums))
}

/** `four` holds a quad's addresses. One load of them all leaves the processor's ports to the sums. */
function addToQuad(four: u64, sums: v128): void {
  addTo(<u16>four, sums)
  addTo((<u32>four) >> 16, sums)
  addTo(<u16>(four >> 32), sums)
  addTo(<u32>(four >> 48), sums)
}

// Both loops load a row's addresses one turn ahead, so that no sum waits for them.

function tallyEveryRow(group: usize, pairs: usize, start: usize, end: usize): void {
  const oneRow = v128.load(ONE_ROW)
  let cells = group + start * ENTRIES_BYTES
  let pair = pairs + start * PAIR_BYTES
  let first = load<u64>(cells)
  let second = load<u64>(cells, 8)
  let sums = v128.load64_lane(pair, oneRow, 0)
  for (const last = group + (end - 1) * ENTRIES_BYTES; cells < last;) {
    const nextFirst = load<u64>((cells += ENTRIES_BYTES))
    const nextSecond = load<u64>(cells, 8)
    const nextSums = v128.load64_lane((pair += PAIR_BYTES), oneRow, 0)
    addToQuad(first, sums)
    addToQuad(second, sums)
    first = nextFirst
    second = nextSecond
    sums = nextSums
  }
  addToQuad(first, sums)
  addToQuad(second, sums)
}

function tallyListed(group: usize, hasTwoQuads: bool, pairs: usize, rows: usize, end: usize): void {
  const oneRow = v128.load(ONE_ROW)
  let row = <usize>load<u32>(rows)
  let first = load<u64>(group + row * ENTRIES_BYTES)
  let second = load<u64>(group + row * ENTRIES_BYTES, 8)
  let sums = v128.load64_lane(pairs + row * PAIR_BYTES, oneRow, 0)
  for (let at = rows + 4; at <= end; at += 4) {
    if (at < end) row = <usize>load<u32>(at)
    const nextFirst = load<u64>(group + row * ENTRIES_BYTES)
    const nextSecond = load<u64>(group + row * ENTRIES_BYTES, 8)
    const nextSums = v128.load64_lane(pairs + row * PAIR_BYTES, oneRow, 0)
    addToQuad(first, sums)
    if (hasTwoQuads) addToQuad(second, sums)
    first = nextFirst
    second = nextSecond
    sums = nextSums
  }
}

/** Moves one quad out of the tally, and takes it off the parent if there is one. */
function emptyTally(quad: usize, histogram: usize, parent: usize, isFirstBlock: bool): void {
  const zero = f32x4.splat(0)
  const first = tally + (quad & 1) * TALLY_QUAD_BYTES
  const end = first + binCountOf(quad) * TALLY_BIN_BYTES
  let bin = histogram + SUMS_BYTES + quad * quadBytes
  let parentBin = parent + SUMS_BYTES + quad * quadBytes
  let sums = zero
  for (let at = first; at < end; at += TALLY_BIN_BYTES, bin += BIN_BYTES, parentBin += BIN_BYTES) {
    const a = v128.load(at)
    const b = v128.load(at, 16)
    const c = v128.load(at, 32)
    const d = v128.load(at, 48)
    v128.store(at, zero)
    v128.store(at, zero, 16)
    v128.store(at, zero, 32)
    v128.store(at, zero, 48)
    sums = f32x4.add(sums, a)
    const lowAB = v128.shuffle<f32>(a, b, 0, 4, 1, 5)
    const lowCD = v128.shuffle<f32>(c, d, 0, 4, 1, 5)
    const highAB = v128.shuffle<f32>(a, b, 2, 6, 3, 7)
    const highCD = v128.shuffle<f32>(c, d, 2, 6, 3, 7)
    let gradients = v128.shuffle<f64>(lowAB, lowCD, 0, 2)
    let curvatures = v128.shuffle<f64>(lowAB, lowCD, 1, 3)
    let rows = v128.shuffle<f64>(highAB, highCD, 0, 2)
    if (parent) {
      v128.store(parentBin, f32x4.sub(v128.load(parentBin), gradients))
      v128.store(parentBin, f32x4.sub(v128.load(parentBin, 16), curvatures), 16)
      v128.store(parentBin, f32x4.sub(v128.load(parentBin, 32), rows), 32)
    }
    if (!isFirstBlock) {
      gradients = f32x4.add(gradients, v128.load(bin))
      curvatures = f32x4.add(curvatures, v128.load(bin, 16))
      rows = f32x4.add(rows, v128.load(bin, 32))
    }
    v128.store(bin, gradients)
    v128.store(bin, curvatures, 16)
    v128.store(bin, rows, 32)
  }
  if (quad === 0) addTo(histogram, sums)
}

/**
 * Sums at least one row into `histogram`. Unless `parent` is 0, the histogram there is left as
 * that of its other rows. With `isEveryRow` the list need not be read.
 */
export function buildHistogram(
  histogram: usize,
  parent: usize,
  pairs: usize,
  rows: usize,
  rowCount: usize,
  isEveryRow: bool,
): void {
  v128.store(histogram, f32x4.splat(0))
  for (let start: usize = 0; start < rowCount; start += TALLIED_ROWS) {
    const end = min(rowCount, start + TALLIED_ROWS)
    const listed = rows + (start << 2)
    const listEnd = rows + (end << 2)
    const isGathered = rowBins !== 0 && !isEveryRow
    if (isGathered) gatherRows(pairs, listed, listEnd)
    for (let quad: usize = 0; quad < quadCount; quad += 2) {
      const group = entries + (quad >> 1) * paddedRows * ENTRIES_BYTES
      const gathered = gatheredEntries + (quad >> 1) * GATHERED_GROUP_BYTES
      const hasTwoQuads = quad + 1 < quadCount
      if (!hasTwoQuads) tallyListed(group, false, pairs, listed, listEnd)
      else if (isEveryRow) tallyEveryRow(group, pairs, start, end)
      else if (isGathered) tallyEveryRow(gathered, gatheredPairs, 0, end - start)
      else tallyListed(group, true, pairs, listed, listEnd)
      emptyTally(quad, histogram, parent, start === 0)
      if (hasTwoQuads) emptyTally(quad + 1, histogram, parent, start === 0)
    }
  }
  if (parent) v128.store(parent, f32x4.sub(v128.load(parent), v128.load(histogram)))
}

/** Where a feature's first gradient lies. Its curvature is 16 bytes on, and its rows 32. */
export function binsOf(histogram: usize, feature: usize): usize {
  return histogram + SUMS_BYTES + (feature >> 2) * quadBytes + ((feature & 3) << 2)
}

export function rowsIn(featureBins: usize, bin: i32): f32 {
  return load<f32>(featureBins + <usize>bin * BIN_BYTES, 32)
}

/** WebAssembly cannot prefetch, but a loop that only reads has many misses under way at once. */
const READ_AHEAD_BYTES: usize = 256
/** What is stored here keeps the compiler from dropping those reads. */
const SINK = memory.data(4)

function bytesOfRow(): usize {
  return groupCountOf(quadCount) * GROUP_FEATURES
}

function readAhead(pairs: usize, rows: usize, end: usize, rowBytes: usize): void {
  let read = 0
  for (let at = rows; at < end; at += 4) {
    const row = <usize>load<u32>(at)
    read |= load<i32>(rowBins + row * rowBytes) | load<i32>(pairs + row * PAIR_BYTES)
  }
  store<i32>(SINK, read)
}

/**
 * Scattered rows of a large data set miss every cache, once for each group. So its bins are also
 * kept row by row, and this copies the listed rows' pairs and entries into blocks that are read in
 * order.
 */
function gatherRows(pairs: usize, rows: usize, end: usize): void {
  const firstEntries = i16x8.add(v128.load(FIRST_ENTRIES), i16x8.splat(<i16>tally))
  const rowBytes = bytesOfRow()
  let pair = gatheredPairs
  let cells = gatheredEntries
  while (rows < end) {
    const stop = min(end, rows + READ_AHEAD_BYTES)
    readAhead(pairs, rows, stop, rowBytes)
    for (; rows < stop; rows += 4, pair += PAIR_BYTES, cells += ENTRIES_BYTES) {
      const row = <usize>load<u32>(rows)
      store<u64>(pair, load<u64>(pairs + row * PAIR_BYTES))
      let target = cells
      for (
        let at = rowBins + row * rowBytes, last = at + rowBytes;
        at < last;
        at += GROUP_FEATURES, target += GATHERED_GROUP_BYTES
      ) {
        v128.store(
          target,
          i16x8.add(i16x8.shl(v128.load8x8_u(at), ctz(TALLY_BIN_BYTES)), firstEntries),
        )
      }
    }
  }
}
