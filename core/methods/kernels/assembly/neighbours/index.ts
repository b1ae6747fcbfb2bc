// Exact nearest neighbours in a k-d tree that core/methods/neighbours/search.ts lays out.
//
// A lane holds a row, never a column, so every distance is summed in column order and equals the
// scalar sum to the bit. A box's distance is summed in the same order from terms that are no
// larger, so rounding cannot lift it above the distance of a row inside.

// A node is four i32: its start and end in `order`, its branch number or −1, and its lowest row.
// The root is node 0, and the children of branch b are nodes 2b + 1 and 2b + 2.
let nodes: usize = 0
// f64[branch][axis][left low, right low, left high, right high]
let boxes: usize = 0
// Leaf after leaf, in blocks of f64[axis][8 rows]. A leaf's last block may have fewer rows.
let cells: usize = 0
let order: usize = 0
let query: usize = 0
let foundRows: usize = 0
let foundDistances: usize = 0
let numericAxes: usize = 0
let axes: usize = 0
let mismatch: f64 = 0

let wanted: usize = 0
let excludedRow: i32 = -1
let worstDistance: f64 = 0
let worstRow: i32 = 0

export function setMetric(numericCount: usize, axisCount: usize, mismatchCost: f64): void {
  numericAxes = numericCount
  axes = axisCount
  mismatch = mismatchCost
}

export function setTree(nodesAt: usize, boxesAt: usize, cellsAt: usize, orderAt: usize): void {
  nodes = nodesAt
  boxes = boxesAt
  cells = cellsAt
  order = orderAt
  if (load<i32>(nodes, 8) >= 0) encloseChildren(load<i32>(nodes, 8))
}

export function setBuffers(queryAt: usize, rowsAt: usize, distancesAt: usize): void {
  query = queryAt
  foundRows = rowsAt
  foundDistances = distancesAt
}

function encloseChildren(branch: usize): void {
  for (let side: usize = 0; side < 2; side++) {
    const node = nodes + (2 * branch + 1 + side) * 16
    const box = boxes + branch * axes * 32 + side * 8
    if (load<i32>(node, 8) < 0) encloseLeaf(node, box)
    else encloseBranch(node, box)
  }
}

function encloseLeaf(node: usize, box: usize): void {
  const start = load<usize>(node)
  const end = load<usize>(node, 4)
  for (let axis: usize = 0; axis < axes; axis++) {
    let low = f64x2.splat(Infinity)
    let high = f64x2.splat(-Infinity)
    for (let position = start; position < end; position += 8) {
      const rows = min(end - position, 8)
      const first = cells + (position * axes + axis * rows) * 8
      for (let cell = first; cell < first + rows * 8; cell += 8) {
        low = f64x2.pmin(low, v128.load_splat<f64>(cell))
        high = f64x2.pmax(high, v128.load_splat<f64>(cell))
      }
    }
    store<f64>(box + axis * 32, f64x2.extract_lane(low, 0))
    store<f64>(box + axis * 32, f64x2.extract_lane(high, 0), 16)
  }
  let lowestRow = i32.MAX_VALUE
  for (let position = start; position < end; position++) {
    lowestRow = min(lowestRow, load<i32>(order + position * 4))
  }
  store<i32>(node, lowestRow, 12)
}

function encloseBranch(node: usize, box: usize): void {
  const branch = load<usize>(node, 8)
  encloseChildren(branch)
  for (let axis: usize = 0; axis < axes; axis++) {
    const inner = boxes + (branch * axes + axis) * 32
    store<f64>(box + axis * 32, min(load<f64>(inner), load<f64>(inner, 8)))
    store<f64>(box + axis * 32, max(load<f64>(inner, 16), load<f64>(inner, 24)), 16)
  }
  const left = nodes + (2 * branch + 1) * 16
  store<i32>(node, min(load<i32>(left, 12), load<i32>(left, 28)), 12)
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
  for (let position = start; position < end; position += 8) {
    const stride = min(end - position, 8) * 8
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
  let box = boxes + branch * axes * 32
  for (let axis: usize = 0; axis < axes; axis++, box += 32) {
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
  if (inline.always(precedes(bound, load<i32>(node, 12), worstDistance, worstRow))) visit(node)
}

function visit(node: usize): void {
  const branch = load<i32>(node, 8)
  if (branch < 0) {
    scanLeaf(load<usize>(node), load<usize>(node, 4))
    return
  }
  const bounds = childBounds(branch)
  const leftBound = f64x2.extract_lane(bounds, 0)
  const rightBound = f64x2.extract_lane(bounds, 1)
  const left = nodes + (2 * branch + 1) * 16
  const right = left + 16
  const leftFirst = precedes(leftBound, load<i32>(left, 12), rightBound, load<i32>(right, 12))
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
