import { leftRows, propose } from './candidate'
import { binsOf, rowsIn } from './histogram'
import { BIN_BYTES } from './sizes'
import { leafScore } from './newton-step'
import { flipBin, RIGHT_BINS } from './node'
import { l2, lastBins, minLeafRows } from './workspace'

const SLOPES = memory.data(256 * 4, 4)
const ORDER = memory.data(256)

/** Lists the occupied bins in ORDER, by their own leaf values, and returns their number. */
function orderBins(own: usize, lastBin: i32): i32 {
  let count = 0
  for (let bin = 0; bin <= lastBin; bin++) {
    if (rowsIn(own, bin) === 0) continue
    const entry = own + <usize>bin * BIN_BYTES
    const slope = load<f32>(entry) / (max<f32>(load<f32>(entry, 16), 1e-30) + <f32>l2)
    let place = count++
    for (; place > 0 && load<f32>(SLOPES + (place << 2) - 4) > slope; place--) {
      store<f32>(SLOPES + (place << 2), load<f32>(SLOPES + (place << 2) - 4))
      store<u8>(ORDER + place, load<u8>(ORDER + place - 1))
    }
    store<f32>(SLOPES + (place << 2), slope)
    store<u8>(ORDER + place, bin)
  }
  return count
}

/** Categories that the node never saw go with the missing cells, or else to the larger side. */
function mark(node: usize, count: i32, leftCount: i32, rowCount: f32): void {
  let unseenGoRight = 2 * leftRows < i32(rowCount)
  for (let place = 0; place < count; place++) {
    if (load<u8>(ORDER + place) === 0) unseenGoRight = place >= leftCount
  }
  memory.fill(node + RIGHT_BINS, unseenGoRight ? 255 : 0, 32)
  const end = unseenGoRight ? leftCount : count
  for (let place = unseenGoRight ? 0 : leftCount; place < end; place++) {
    flipBin(node, load<u8>(ORDER + place))
  }
}

/**
 * Proposes and marks the feature's best split if its score beats `toBeat`, and returns the higher
 * of the two. Ordered by their own leaf values, the categories' best partition is a prefix.
 */
export function proposeCategories(histogram: usize, feature: usize, node: usize, toBeat: f64): f64 {
  const own = binsOf(histogram, feature)
  const count = orderBins(own, load<u8>(lastBins + feature))
  const rowCount = load<f32>(histogram, 8)
  let gradient: f64 = 0
  let curvature: f64 = 0
  let rows: f32 = 0
  let bestCount = 0
  for (let leftCount = 1; leftCount < count; leftCount++) {
    const entry = own + <usize>load<u8>(ORDER + leftCount - 1) * BIN_BYTES
    gradient += load<f32>(entry)
    curvature += load<f32>(entry, 16)
    rows += load<f32>(entry, 32)
    if (min(rows, rowCount - rows) < <f32>minLeafRows) continue
    const score =
      leafScore(gradient, curvature) +
      leafScore(load<f32>(histogram) - gradient, load<f32>(histogram, 4) - curvature)
    if (score <= toBeat) continue
    toBeat = score
    bestCount = leftCount
    propose(feature, histogram, true, gradient, curvature, rows)
  }
  if (bestCount > 0) mark(node, count, bestCount, rowCount)
  return toBeat
}
