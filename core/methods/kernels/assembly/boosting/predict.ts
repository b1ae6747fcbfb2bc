import { FEATURE, LEFT, NODE_BYTES, ON_PATH, RIGHT, VALUE } from './common'
import { addStumpToPath, addToPath, splitOffPath } from './heavy-path'
import { addStumpToRows, addToRows, partitionRows } from './rows'

function isLeaf(node: usize): bool {
  return load<u32>(node, LEFT) === 0
}

function childOf(nodes: usize, node: usize, right: bool): usize {
  return nodes + <usize>load<u32>(node + (right ? RIGHT : LEFT)) * NODE_BYTES
}

function isStump(nodes: usize, node: usize): bool {
  return isLeaf(childOf(nodes, node, false)) && isLeaf(childOf(nodes, node, true))
}

function valueOf(nodes: usize, node: usize, right: bool): f32 {
  return load<f32>(childOf(nodes, node, right), VALUE)
}

function addBranch(
  nodes: usize,
  node: usize,
  bins: usize,
  paddedRows: usize,
  scores: usize,
  rows: usize,
  rowCount: i32,
  spare: usize,
): void {
  while (rowCount > 0 && !isLeaf(node)) {
    const column = bins + <usize>load<u32>(node, FEATURE) * paddedRows
    if (isStump(nodes, node)) {
      const left = valueOf(nodes, node, false)
      return addStumpToRows(scores, node, column, rows, rowCount, left, valueOf(nodes, node, true))
    }
    const leftCount = partitionRows(node, column, rows, rowCount, spare)
    addBranch(nodes, childOf(nodes, node, false), bins, paddedRows, scores, rows, leftCount, spare)
    node = childOf(nodes, node, true)
    rows += leftCount << 2
    rowCount -= leftCount
  }
  addToRows(scores, rows, rowCount, load<f32>(node, VALUE))
}

/** Parts the rows as growing the tree did. `scratch` has ADD_TREE_BYTES_PER_ROW. */
export function addTree(
  nodes: usize,
  bins: usize,
  paddedRows: usize,
  scores: usize,
  scratch: usize,
): void {
  const rows = scratch
  const spare = scratch + 4 * paddedRows
  const pathMask = scratch + 8 * paddedRows
  memory.fill(pathMask, <u8>ON_PATH, paddedRows)
  let node = nodes
  while (!isLeaf(node)) {
    const column = bins + <usize>load<u32>(node, FEATURE) * paddedRows
    if (isStump(nodes, node)) {
      const left = valueOf(nodes, node, false)
      return addStumpToPath(
        scores,
        node,
        column,
        pathMask,
        paddedRows,
        left,
        valueOf(nodes, node, true),
      )
    }
    const takeRight = childOf(nodes, node, true) < childOf(nodes, node, false)
    const taken = splitOffPath(node, takeRight, column, pathMask, paddedRows, rows)
    addBranch(nodes, childOf(nodes, node, takeRight), bins, paddedRows, scores, rows, taken, spare)
    node = childOf(nodes, node, !takeRight)
  }
  addToPath(scores, pathMask, paddedRows, load<f32>(node, VALUE))
}
