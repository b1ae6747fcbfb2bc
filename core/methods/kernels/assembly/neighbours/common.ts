// What the kernel and the code that lays out its memory must agree on. Both compile this file.

// A node is four i32, at these offsets. The root is node 0.
/** Its rows are those of `order` from its start to its end. */
export const START = 0
export const END = 4
/** Its number among the nodes that have children, or LEAF. */
export const BRANCH = 8
export const LOWEST_ROW = 12
export const NODE_BYTES = 16
export const LEAF = -1

/** The right child is the next node. */
export function leftChildOf(branch: i32): i32 {
  return 2 * branch + 1
}

/** One axis of a branch's two boxes is four f64: left low, right low, left high, right high. */
export const BOX_BYTES = 32
/** The kernel reads this many cells at a time, so the last leaf needs as many to spare. */
export const BLOCK_ROWS = 8
