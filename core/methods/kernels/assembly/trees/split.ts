// Chooses a node's split: draws features, turns each into keys, and keeps the best cut.
import { fourInts, gatherInts, gatherReals, int, intAddress, real, setInt } from './arrays'
import { categoryKeysByShare, missingKey, NO_KEY, randomCategoryKeys } from './categories'
import { MISSING_RANK, NO_FEATURE } from './common'
import { improveCut, startCuts } from './cut'
import { highKey, lowKey, measureGap, measureRange, narrowRange, replaceKey } from './keys'
import { below, fraction } from './random'
import { startNode } from './scan'
import { ranksOf, valueOf } from './sort'
import { classCount, cutsAtRandom, drawnWeights, featureCount, featureOrder } from './workspace'
import { keysA, keysB, labels, localLabels, localWeights, nominalRanks } from './workspace'
import { rowCount } from './workspace'

@unmanaged
class SplitInfo {
  /** NO_FEATURE until a split is found. */
  feature: i32
  /** The key of each of the node's rows, by that feature. */
  keys: usize
  /** The key of missing cells, or NO_KEY if there are none. */
  missingKey: i32
  /** Where cuts are drawn at random: the one that the keys follow, if the feature is numeric. */
  threshold: f64
}

/** The best split that has been found for the node at hand. */
export const bestSplit = changetype<SplitInfo>(memory.data(offsetof<SplitInfo>(), 8))

let maxFeatures = 0
let minLeafRows = 0
let rows: usize = 0
let count = 0

export function startTree(featuresPerSplit: i32, fewestLeafRows: i32): void {
  maxFeatures = featuresPerSplit
  minLeafRows = fewestLeafRows
  for (let feature = 0; feature < featureCount; feature++) setInt(featureOrder, feature, feature)
}

export function classesPresent(classWeights: usize): i32 {
  let present = 0
  for (let label = 0; label < classCount; label++) present += i32(real(classWeights, label) > 0)
  return present
}

/** Two arrays take turns, so that the best keys are still there when the rows are parted. */
function spareKeys(): usize {
  return bestSplit.keys === keysA ? keysB : keysA
}

/** The keys' range has just been measured. */
function tryKeys(feature: i32, keys: usize, keyOfMissing: i32): void {
  if (minLeafRows > 1) narrowRange(keys, count, minLeafRows)
  if (lowKey === highKey || !improveCut(keys, count, lowKey, highKey)) return
  bestSplit.feature = feature
  bestSplit.keys = keys
  bestSplit.missingKey = keyOfMissing
}

/** Returns whether the feature varies in this node. */
function tryNumeric(feature: i32): bool {
  let keys = spareKeys()
  gatherInts(keys, ranksOf(feature), rows, count)
  measureRange(keys, count)
  if (lowKey === highKey) return false
  const hasMissing = lowKey === MISSING_RANK
  tryKeys(feature, keys, hasMissing ? MISSING_RANK : NO_KEY)
  if (!hasMissing) return true

  // Missing cells ranked first and so went left. Now they rank last.
  const lastRank = rowCount + 1
  keys = spareKeys()
  gatherInts(keys, ranksOf(feature), rows, count)
  replaceKey(keys, count, MISSING_RANK, lastRank)
  measureRange(keys, count)
  tryKeys(feature, keys, lastRank)
  return true
}

/** Returns whether the feature varies in this node. */
function tryNominal(feature: i32, classWeights: usize): bool {
  for (let label = 0; label < classCount; label++) {
    if (real(classWeights, label) === 0) continue
    const keys = spareKeys()
    categoryKeysByShare(keys, ranksOf(feature), rows, count, label)
    measureRange(keys, count)
    if (lowKey === highKey) return false
    tryKeys(feature, keys, missingKey)
    // Of two classes, the second would give the same order backwards.
    if (classesPresent(classWeights) === 2) break
  }
  return true
}

/** Returns whether the feature varies in this node. */
function tryRandomNumeric(feature: i32): bool {
  const keys = spareKeys()
  gatherInts(keys, ranksOf(feature), rows, count)
  measureRange(keys, count)
  const high = highKey
  if (lowKey === high) return false
  const hasMissing = lowKey === MISSING_RANK
  if (hasMissing) measureGap(keys, count, MISSING_RANK)
  const low = hasMissing ? highKey : lowKey
  // With one value, all that can be done is to part it from the missing cells.
  const threshold = low === high ? Infinity : drawThreshold(feature, low, high)
  const missingSide = low === high ? 1 : below(2)
  keysBySide(keys, count, rankAt(feature, threshold, low, high), missingSide)
  measureRange(keys, count)
  tryKeys(feature, keys, hasMissing ? missingSide : NO_KEY)
  if (bestSplit.feature === feature) bestSplit.threshold = threshold
  return true
}

/** Returns whether the feature varies in this node. */
function tryRandomNominal(feature: i32): bool {
  const keys = spareKeys()
  randomCategoryKeys(keys, ranksOf(feature), rows, count)
  measureRange(keys, count)
  if (lowKey === highKey) return false
  tryKeys(feature, keys, missingKey)
  return true
}

function tryFeature(feature: i32, classWeights: usize): bool {
  if (int(nominalRanks, feature) > 0) {
    return cutsAtRandom ? tryRandomNominal(feature) : tryNominal(feature, classWeights)
  }
  return cutsAtRandom ? tryRandomNumeric(feature) : tryNumeric(feature)
}

export function drawFeature(drawn: i32): i32 {
  const place = drawn + below(featureCount - drawn)
  const feature = int(featureOrder, place)
  setInt(featureOrder, place, int(featureOrder, drawn))
  setInt(featureOrder, drawn, feature)
  return feature
}

/** Sets `bestSplit.feature`. If there is one, the left child's class weights are in `leftWeights`. */
export function findSplit(nodeRows: usize, size: i32, weights: usize, leftWeights: usize): void {
  rows = nodeRows
  count = size
  bestSplit.feature = NO_FEATURE
  startNode(weights)
  startCuts(leftWeights)
  gatherInts(localLabels, labels, nodeRows, size)
  gatherReals(localWeights, drawnWeights, nodeRows, size)
  // As in scikit-learn, a constant feature uses up a draw, but drawing goes on until one varies.
  let anyVaries = false
  for (let drawn = 0; drawn < featureCount && (drawn < maxFeatures || !anyVaries); drawn++) {
    if (tryFeature(drawFeature(drawn), weights)) anyVaries = true
  }
}

// The numeric cuts of extra trees, which are drawn between values and not between ranks.

/** Uniform from the value of rank `low` up to, but not at, that of `high`. */
function drawThreshold(feature: i32, low: i32, high: i32): f64 {
  const least = valueOf(feature, low)
  const most = valueOf(feature, high)
  // In halves, because the gap between two finite numbers can overflow.
  const half = fraction() * (most / 2 - least / 2)
  const threshold = least + half + half
  return threshold < most ? threshold : least
}

/** The last rank from `low` to `high` whose value is at most `threshold`. */
function rankAt(feature: i32, threshold: f64, low: i32, high: i32): i32 {
  for (let span = high - low + 1; span > 1; span -= span >> 1) {
    const middle = low + (span >> 1)
    low = select(middle, low, valueOf(feature, middle) <= threshold)
  }
  return low
}

/** Turns ranks into keys: 0 up to `cut`, 1 above it, and `missingSide` for missing cells. */
function keysBySide(keys: usize, count: i32, cut: i32, missingSide: i32): void {
  const cuts = i32x4.splat(cut)
  const rightRank = i32x4.splat(missingSide ? MISSING_RANK : -1)
  for (let index = 0; index < count; index += 4) {
    const four = fourInts(keys, index)
    const isRight = v128.or(i32x4.gt_s(four, cuts), i32x4.eq(four, rightRank))
    v128.store(intAddress(keys, index), i32x4.neg(isRight))
  }
}
