// Scattered rows of a large data set miss every cache, once for each eight features. So its bins
// are also kept row by row, and a node's rows are first gathered into a block that is read in order.
import { gatheredEntries, gatheredPairs, quadCount, rowBins } from './workspace'

/** WebAssembly cannot prefetch, but a loop that only reads has many misses under way at once. */
const READ_AHEAD_BYTES: usize = 256
/** What is stored here keeps the compiler from dropping those reads. */
const SINK = memory.data(4)

export function bytesOfRow(): usize {
  return ((quadCount + 1) >> 1) << 3
}

function readAhead(pairs: usize, rows: usize, end: usize, rowBytes: usize): void {
  let read = 0
  for (let at = rows; at < end; at += 4) {
    const row = <usize>load<u32>(at)
    read |= load<i32>(rowBins + row * rowBytes) | load<i32>(pairs + (row << 3))
  }
  store<i32>(SINK, read)
}

/**
 * Copies the listed rows' pairs, and their entries in groups `groupBytes` apart. `firstEntries` are
 * the eight u16 addresses of bin 0, and a bin is 64 bytes.
 */
export function gatherRows(
  pairs: usize,
  rows: usize,
  end: usize,
  firstEntries: v128,
  groupBytes: usize,
): void {
  const rowBytes = bytesOfRow()
  let pair = gatheredPairs
  let cells = gatheredEntries
  while (rows < end) {
    const stop = min(end, rows + READ_AHEAD_BYTES)
    readAhead(pairs, rows, stop, rowBytes)
    for (; rows < stop; rows += 4, pair += 8, cells += 16) {
      const row = <usize>load<u32>(rows)
      store<u64>(pair, load<u64>(pairs + (row << 3)))
      let target = cells
      for (
        let at = rowBins + row * rowBytes, last = at + rowBytes;
        at < last;
        at += 8, target += groupBytes
      ) {
        v128.store(target, i16x8.add(i16x8.shl(v128.load8x8_u(at), 6), firstEntries))
      }
    }
  }
}
