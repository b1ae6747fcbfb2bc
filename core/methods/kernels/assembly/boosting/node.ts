// A node is 12 words: feature, left child, right child, value, then one bit for each bin that
// goes right. See core/methods/learners/boosting/tree.ts.
export const FEATURE: usize = 0
export const LEFT: usize = 4
export const RIGHT: usize = 8
export const VALUE: usize = 12
export const RIGHT_BINS: usize = 16

export function flipBin(node: usize, bin: i32): void {
  const word = node + ((bin >> 5) << 2)
  store<i32>(word, load<i32>(word, RIGHT_BINS) ^ (1 << bin), RIGHT_BINS)
}
