// What the kernel and the code that lays out its memory must agree on. Both compile this file.

/** The feature of a leaf, and of a split that has not been found. */
export const NO_FEATURE = -1
/** Values rank from 1. */
export const MISSING_RANK = 0
/** Each array has room for this many more entries: padding, and vectors that run past its end. */
export const OVERRUN = 32
/** Of the radix sort, which counts two digits at once. */
export const MOST_DIGIT_BITS = 11
/** Four i32 for each set of four lanes, and eight u16 for each set of eight. */
export const LANE_PACKS_LENGTH = 4 << 4
export const SHORT_PACKS_LENGTH = 8 << 8

// The search for a cut has a table of buckets at each level.
export const FEWEST_BUCKET_BITS = 4
export const MOST_BUCKET_BITS = 8
export const ROWS_PER_BUCKET_BITS = 4
/** A table's lines: one for each bucket, one for what lies to their left, and room to overrun. */
export const TABLE_LINES = (1 << MOST_BUCKET_BITS) + 2
export const SLOT_BITS = 5
/** Up to this many rows are sorted outright. */
export const SHORT_LIST = 1 << SLOT_BITS

// The same in counted/, whose keys have 16 bits.
export const COUNTED_TABLE_LENGTH = (1 << MOST_BUCKET_BITS) + 16
/** Promising buckets are opened together if they lie within an eighth of the table. */
export const WINDOW_BITS = 3
/** Keys are ranks plus this, because processors compare signed numbers fastest. */
export const KEY_BIAS = -32768
/** Fills the vector after a list's last key. It lies to the right of every cut. */
export const PADDING = 32767
/** The keys of missing numbers, when they go left and when they go right. */
export const MISSING_FIRST = KEY_BIAS + MISSING_RANK
export const MISSING_LAST = PADDING - 1

// An exported tree is five arrays. The first has an f64 threshold for each node.

/** An f64 for each leaf and class. */
export function sharesOffset(nodeCount: i32): i32 {
  return 8 * nodeCount
}

/** An i32 for each node, as are the children. */
export function featuresOffset(nodeCount: i32, classCount: i32): i32 {
  return sharesOffset(nodeCount) + 8 * ((nodeCount + 1) >> 1) * classCount
}

export function childrenOffset(nodeCount: i32, classCount: i32): i32 {
  return featuresOffset(nodeCount, classCount) + 4 * nodeCount
}

/** A u8 for each node. */
export function missingLeftOffset(nodeCount: i32, classCount: i32): i32 {
  return childrenOffset(nodeCount, classCount) + 4 * nodeCount
}

export function exportedBytes(nodeCount: i32, classCount: i32): i32 {
  return missingLeftOffset(nodeCount, classCount) + nodeCount
}
