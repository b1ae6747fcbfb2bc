// Writes the tree just grown in terms of values, and no longer of ranks.
import { int, real, setInt, setReal } from './arrays'
import { childrenOffset, featuresOffset, MISSING_RANK, missingLeftOffset } from './common'
import { NO_FEATURE, sharesOffset } from './common'
import { line } from './scan'
import { valueOf } from './sort'
import { classCount, cutsAtRandom, exported, levelCounts, nodeFeature, nodeLeft } from './workspace'
import { nodeMissingLeft, nodeRankAbove, nodeRankBelow, nodeThreshold } from './workspace'
import { nodeWeights, nominalRanks } from './workspace'

function thresholdOf(node: i32, feature: i32): f64 {
  if (int(nominalRanks, feature) > 0) return 0
  if (cutsAtRandom) return real(nodeThreshold, node)
  // These two part the missing cells from all the rest.
  if (int(nodeRankBelow, node) === MISSING_RANK) return -Infinity
  if (int(nodeRankAbove, node) > int(levelCounts, feature)) return Infinity
  const below = valueOf(feature, int(nodeRankBelow, node))
  const above = valueOf(feature, int(nodeRankAbove, node))
  // Halving first cannot overflow. Between adjacent doubles the middle may round up to `above`.
  const middle = below / 2 + above / 2
  return middle < above ? middle : below
}

function writeShares(shares: usize, weights: usize): void {
  let total: f64 = 0
  for (let label = 0; label < classCount; label++) total += real(weights, label)
  for (let label = 0; label < classCount; label++) {
    setReal(shares, label, real(weights, label) / total)
  }
}

/** Fills `exported`, and counts the nominal splits. */
export function exportTree(nodeCount: i32): i32 {
  const thresholds = exported
  const shares = exported + sharesOffset(nodeCount)
  const features = exported + featuresOffset(nodeCount, classCount)
  const children = exported + childrenOffset(nodeCount, classCount)
  const missingLeft = exported + missingLeftOffset(nodeCount, classCount)
  let leaves = 0
  let nominalSplits = 0
  for (let node = 0; node < nodeCount; node++) {
    const feature = int(nodeFeature, node)
    const isLeaf = feature === NO_FEATURE
    setInt(features, node, feature)
    setInt(children, node, isLeaf ? leaves : int(nodeLeft, node))
    setReal(thresholds, node, isLeaf ? 0 : thresholdOf(node, feature))
    store<u8>(missingLeft + node, isLeaf ? 0 : int(nodeMissingLeft, node))
    if (isLeaf) writeShares(line(shares, leaves++), line(nodeWeights, node))
    else nominalSplits += i32(int(nominalRanks, feature) > 0)
  }
  return nominalSplits
}
