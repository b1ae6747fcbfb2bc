// A stored tree tests bins, not cells. A numeric threshold is the last bin that goes left, and a
// nominal code is a bin less one.
import { indices } from '#core/base/math'
import type { ModelState } from '../learner'
import { NO_SPLIT, splitsOf, storeTree, type SplitNode, type StoredTree } from '../stored-tree'
import { MISSING_BIN, MOST_BINS, type Binning } from './binning'
import type { Scoring } from './ensemble'
import { FEATURE, LEFT, NODE_WORDS, RIGHT, RIGHT_BINS, VALUE, type Tree } from './tree'

function toStored(tree: Tree, binnings: Binning[]): StoredTree<Float32Array> {
  const floats = new Float32Array(tree.buffer)
  return storeTree((node) => {
    const at = node * NODE_WORDS
    if (tree[at + LEFT] === 0) return { values: [floats[at + VALUE]] }
    const goesLeft = (bin: number): boolean =>
      ((tree[at + RIGHT_BINS + (bin >> 5)] >> bin) & 1) === 0
    const feature = tree[at + FEATURE]
    const { kind, lastBin } = binnings[feature]
    const missingLeft = goesLeft(MISSING_BIN)
    const codes = indices(lastBin)
    const test =
      kind === 'numeric'
        ? { threshold: codes.filter((code) => goesLeft(code + 1)).length, categories: indices(0) }
        : { threshold: 0, categories: codes.filter((code) => goesLeft(code + 1) !== missingLeft) }
    return { feature, missingLeft, ...test, left: tree[at + LEFT], right: tree[at + RIGHT] }
  }, Float32Array)
}

function markRightBins(bits: Int32Array, split: SplitNode, { kind }: Binning): void {
  const flip = (bin: number): void => void (bits[bin >> 5] ^= 1 << bin)
  if (kind === 'nominal') {
    bits.fill(split.missingLeft ? 0 : -1)
    for (const code of split.categories) flip(code + 1)
    return
  }
  if (!split.missingLeft) flip(MISSING_BIN)
  for (let bin = MOST_BINS; bin > MISSING_BIN && bin > split.threshold; bin--) flip(bin)
}

/** The gains are not stored, nor which child had fewer rows: no score depends on either. */
export function fromStored(stored: StoredTree<Float32Array>, binnings: Binning[]): Tree {
  const tree = new Int32Array(stored.features.length * NODE_WORDS)
  const floats = new Float32Array(tree.buffer)
  let leaves = 0
  stored.features.forEach((feature, node) => {
    if (feature === NO_SPLIT) floats[node * NODE_WORDS + VALUE] = stored.leaves[leaves++]
  })
  for (const split of splitsOf(stored)) {
    const at = split.node * NODE_WORDS
    tree[at + FEATURE] = split.feature
    tree[at + LEFT] = split.left
    tree[at + RIGHT] = split.right
    markRightBins(tree.subarray(at + RIGHT_BINS, at + NODE_WORDS), split, binnings[split.feature])
  }
  return tree
}

export function boostedState({ binnings, start }: Scoring, rounds: Tree[][]): ModelState {
  return {
    kind: 'boosted-trees',
    bins: binnings.map((binning): ModelState =>
      binning.kind === 'numeric'
        ? { kind: 'numeric', cuts: binning.cuts }
        : { kind: 'nominal', binOfCode: binning.binOfCode },
    ),
    start: Float32Array.from(start),
    rounds: rounds.map((trees) => trees.map((tree) => toStored(tree, binnings))),
  }
}
