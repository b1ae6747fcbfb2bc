import { NODE_BYTES } from '#core/methods/kernels/boosting'

// A node as the kernel reads it: these four words, then one bit for each bin that goes right.
export const FEATURE = 0
export const LEFT = 1
export const RIGHT = 2
export const VALUE = 3
export const RIGHT_BINS = 4
export const NODE_WORDS = NODE_BYTES / 4

/**
 * Node 0 is the root. Of two children, the one with fewer training rows comes first. A leaf has 0
 * for its children. The value, a float32, is a leaf's step or a split's gain.
 */
export type Tree = Int32Array

export function scaleTree(tree: Tree, factor: number): Tree {
  const scaled = tree.slice()
  const floats = new Float32Array(scaled.buffer)
  for (let at = VALUE; at < floats.length; at += NODE_WORDS) floats[at] *= factor
  return scaled
}

export function addGains(tree: Tree, gains: Float64Array): void {
  const floats = new Float32Array(tree.buffer)
  for (let at = 0; at < tree.length; at += NODE_WORDS) {
    if (tree[at + LEFT] !== 0) gains[tree[at + FEATURE]] += floats[at + VALUE]
  }
}

export const nodeCount = (tree: Tree): number => tree.length / NODE_WORDS
