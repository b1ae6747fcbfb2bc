// Exact nearest neighbours in a k-d tree that core/methods/neighbours/search.ts lays out.
//
// A lane holds a row, never a column, so every distance is summed in column order and equals the
// scalar sum to the bit. A box's distance is summed in the same order from terms that are no
// larger, so rounding cannot lift it above the distance of a row inside.
import { BLOCK_ROWS, BOX_BYTES, BRANCH, END, LEAF, LOWEST_ROW, NODE_BYTES, START } from './common'
import { leftChildOf } from './common'
import { axes, boxes, cells, foundDistances, foundRows, mismatch } from './workspace'
import { nodes, numericAxes, order, query } from './workspace'

export * from './workspace'

// The search under way, and the last of the rows that it has found.
let wanted: usize = 0
let excludedRow: i32 = -1
let worstDistance: f64 = 0
let worstRow: i32 = 0

function leftNodeOf(branch: i32): usize {
  return nodes + leftChildOf(branch) * NODE_BYTES
}

/** Works out each node's box and lowest row. Call it before any search. */
export function encloseNodes(): void {
  if (load<i32>(nodes, BRANCH) !== LEAF) encloseChildren(load<i32>(nodes, BRANCH))
}

function encloseChildren(branch: i32): void {
  for (let side: usize = 0; side < 2; side++) {
    const node = leftNodeOf(branch) + side * NODE_BYTES
    const box = boxes + branch * axes * BOX_BYTES + side * 8
    if (load<i32>(node, BRANCH) === LEAF) encloseLeaf(node, box)
    else encloseBranch(node, box)
  }
}

function encloseLeaf(node: usize, box: usize): void {
  const start = load<usize>(node, START)
  const end = load<usize>(node, END)
  for (let axis: usize = 0; axis < axes; axis++) {
    let low = f64x2.splat(Infinity)
    let high = f64x2.splat(-Infinity)
    for (let position = start; position < end; position += BLOCK_ROWS) {
      const rows = min(end - position, BLOCK_ROWS)
      const first = cells + (position * axes + axis * rows) * 8
      for (let cell = first; cell < first + rows * 8; cell += 8) {
        low = f64x2.pmin(low, v128.load_splat<f64>(cell))
        high = f64x2.pmax(high, v128.load_splat<f64>(cell))
      }
    }
    store<f64>(box + axis * BOX_BYTES, f64x2.extract_lane(low, 0))
    store<f64>(box + axis * BOX_BYTES, f64x2.extract_lane(high, 0), 16)
  }
  let lowestRow = i32.MAX_VALUE
  for (let position = start; position < end; position++) {
    lowestRow = min(lowestRow, load<i32>(order + position * 4))
  }
  store<i32>(node, lowestRow, LOWEST_ROW)
}

function encloseBranch(node: usize, box: usize): void {
  const branch = load<i32>(node, BRANCH)
  encloseChildren(branch)
  for (let axis: usize = 0; axis < axes; axis++) {
    const inner = boxes + (branch * axes + axis) * BOX_BYTES
    store<f64>(box + axis * BOX_BYTES, min(load<f64>(inner), load<f64>(inner, 8)))
    store<f64>(box + axis * BOX_BYTES, max(load<f64>(inner, 16), load<f64>(inner, 24)), 16)
  }
  const left = leftNodeOf(branch)
  store<i32>(
    node,
    min(load<i32>(left, LOWEST_ROW), load<i32>(left + NODE_BYTES, LOWEST_ROW)),
    LOWEST_ROW,
  )
}

function precedes(distance: f64, row: i32, otherDistance: f64, otherRow: i32): bool {
  return distance < otherDistance || (distance === otherDistance && row < otherRow)
}

/** Keeps the found rows sorted by distance and then by row. */
function insert(distance: f64, row: i32): void {
  let slot = wanted - 1
  for (; slot > 0; slot--) {
    const otherDistance = load<f64>(foundDistances + (slot - 1) * 8)
    const otherRow = load<i32>(foundRows + (slot - 1) * 4)
    if (!precedes(distance, row, otherDistance, otherRow)) break
    store<f64>(foundDistances + slot * 8, otherDistance)
    store<i32>(foundRows + slot * 4, otherRow)
  }
  store<f64>(foundDistances + slot * 8, distance)
  store<i32>(foundRows + slot * 4, row)
  worstDistance = load<f64>(foundDistances + (wanted - 1) * 8)
  worstRow = load<i32>(foundRows + (wanted - 1) * 4)
}

function offer(distance: f64, position: usize, end: usize): void {
  if (distance > worstDistance || position >= end) return
  const row = load<i32>(order + position * 4)
  if (row !== excludedRow && precedes(distance, row, worstDistance, worstRow)) insert(distance, row)
}

function offerPair(distances: v128, position: usize, end: usize): void {
  inline.always(offer(f64x2.extract_lane(distances, 0), position, end))
  inline.always(offer(f64x2.extract_lane(distances, 1), position + 1, end))
}

function addSquare(total: v128, difference: v128): v128 {
  return f64x2.add(total, f64x2.mul(difference, difference))
}

/** Eight rows at a time. Lanes past the leaf's end read other cells, which `offer` ignores. */
function scanLeaf(start: usize, end: usize): void {
  const numericEnd = query + numericAxes * 8
  const queryEnd = query + axes * 8
  const cost = f64x2.splat(mismatch)
  for (let position = start; position < end; position += BLOCK_ROWS) {
    const stride = min(end - position, BLOCK_ROWS) * 8
    let cell = cells + position * axes * 8
    let a = f64x2.splat(0)
    let b = a
    let c = a
    let d = a
    let at = query
    for (; at < numericEnd; at += 8, cell += stride) {
      const value = v128.load_splat<f64>(at)
      a = inline.always(addSquare(a, f64x2.sub(v128.load(cell), value)))
      b = inline.always(addSquare(b, f64x2.sub(v128.load(cell, 16), value)))
      c = inline.always(addSquare(c, f64x2.sub(v128.load(cell, 32), value)))
      d = inline.always(addSquare(d, f64x2.sub(v128.load(cell, 48), value)))
    }
    for (; at < queryEnd; at += 8, cell += stride) {
      const code = v128.load_splat<f64>(at)
      a = f64x2.add(a, v128.and(cost, f64x2.ne(v128.load(cell), code)))
      b = f64x2.add(b, v128.and(cost, f64x2.ne(v128.load(cell, 16), code)))
      c = f64x2.add(c, v128.and(cost, f64x2.ne(v128.load(cell, 32), code)))
      d = f64x2.add(d, v128.and(cost, f64x2.ne(v128.load(cell, 48), code)))
    }
    const least = f64x2.pmin(f64x2.pmin(a, b), f64x2.pmin(c, d))
    if (i64x2.all_true(f64x2.gt(least, f64x2.splat(worstDistance)))) continue
    inline.always(offerPair(a, position, end))
    inline.always(offerPair(b, position + 2, end))
    inline.always(offerPair(c, position + 4, end))
    inline.always(offerPair(d, position + 6, end))
  }
}

/** The least distance that a row of each child can have. */
function childBounds(branch: usize): v128 {
  let total = f64x2.splat(0)
  let box = boxes + branch * axes * BOX_BYTES
  for (let axis: usize = 0; axis < axes; axis++, box += BOX_BYTES) {
    const value = v128.load_splat<f64>(query + axis * 8)
    const closest = f64x2.pmin(f64x2.pmax(value, v128.load(box)), v128.load(box, 16))
    total =
      axis < numericAxes
        ? inline.always(addSquare(total, f64x2.sub(closest, value)))
        : f64x2.add(total, v128.and(f64x2.splat(mismatch), f64x2.ne(closest, value)))
  }
  return total
}

function visitIfNear(node: usize, bound: f64): void {
  if (inline.always(precedes(bound, load<i32>(node, LOWEST_ROW), worstDistance, worstRow)))
    visit(node)
}

function visit(node: usize): void {
  const branch = load<i32>(node, BRANCH)
  if (branch === LEAF) {
    scanLeaf(load<usize>(node, START), load<usize>(node, END))
    return
  }
  const bounds = childBounds(branch)
  const leftBound = f64x2.extract_lane(bounds, 0)
  const rightBound = f64x2.extract_lane(bounds, 1)
  const left = leftNodeOf(branch)
  const right = left + NODE_BYTES
  const leftFirst = precedes(
    leftBound,
    load<i32>(left, LOWEST_ROW),
    rightBound,
    load<i32>(right, LOWEST_ROW),
  )
  inline.always(visitIfNear(leftFirst ? left : right, leftFirst ? leftBound : rightBound))
  inline.always(visitIfNear(leftFirst ? right : left, leftFirst ? rightBound : leftBound))
}

/** Finds the `count` rows nearest to the query, but for `excluded`. False if there are too few. */
export function search(count: usize, excluded: i32): bool {
  wanted = count
  excludedRow = excluded
  worstDistance = Infinity
  worstRow = i32.MAX_VALUE
  for (let slot: usize = 0; slot < count; slot++) {
    store<f64>(foundDistances + slot * 8, worstDistance)
    store<i32>(foundRows + slot * 4, worstRow)
  }
  visit(nodes)
  return worstRow !== i32.MAX_VALUE
}
