import { LEFT, VALUE } from './node'
import { addForkToRows, addToRows, partitionRows } from './rows'
import { NODE_BYTES } from './sizes'
import { addForkToTrunk, addToTrunk, splitOffTrunk } from './trunk'

function isLeaf(node: usize): bool {
  return load<u32>(node, LEFT) === 0
}

function childOf(nodes: usize, node: usize, right: bool): usize {
  return nodes + <usize>load<u32>(node + ((<usize>right) << 2), LEFT) * NODE_BYTES
}

function isFork(nodes: usize, node: usize): bool {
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
    const column = bins + <usize>load<u32>(node) * paddedRows
    if (isFork(nodes, node)) {
      const left = valueOf(nodes, node, false)
      return addForkToRows(scores, node, column, rows, rowCount, left, valueOf(nodes, node, true))
    }
    const leftCount = partitionRows(node, column, rows, rowCount, spare)
    addBranch(nodes, childOf(nodes, node, false), bins, paddedRows, scores, rows, leftCount, spare)
    node = childOf(nodes, node, true)
    rows += leftCount << 2
    rowCount -= leftCount
  }
  addToRows(scores, rows, rowCount, load<f32>(node, VALUE))
}

/** Parts the rows as growing the tree did. `scratch` has room for nine bytes a row. */
export function addTree(
  nodes: usize,
  bins: usize,
  paddedRows: usize,
  scores: usize,
  scratch: usize,
): void {
  const rows = scratch
  const spare = scratch + 4 * paddedRows
  const trunk = scratch + 8 * paddedRows
  memory.fill(trunk, 255, paddedRows)
  let node = nodes
  while (!isLeaf(node)) {
    const column = bins + <usize>load<u32>(node) * paddedRows
    if (isFork(nodes, node)) {
      const left = valueOf(nodes, node, false)
      return addForkToTrunk(
        scores,
        node,
        column,
        trunk,
        paddedRows,
        left,
        valueOf(nodes, node, true),
      )
    }
    const takeRight = childOf(nodes, node, true) < childOf(nodes, node, false)
    const taken = splitOffTrunk(node, takeRight, column, trunk, paddedRows, rows)
    addBranch(nodes, childOf(nodes, node, takeRight), bins, paddedRows, scores, rows, taken, spare)
    node = childOf(nodes, node, !takeRight)
  }
  addToTrunk(scores, trunk, paddedRows, load<f32>(node, VALUE))
}
