// Chooses a node's split: draws features, turns each into keys, and keeps the best cut.
import { gatherInts, gatherReals, int, real, setInt } from './arrays'
import { keysByLot, keysByShare, missingKey, NO_KEY } from './categories'
import { improveCut, startCuts } from './cut'
import { startNode } from './scan'
import { highKey, lowKey, measureGap, measureRange, narrowRange, replaceKey } from './keys'
import { below } from './random'
import { MISSING_RANK, ranksOf } from './sort'
import { drawThreshold, keysBySide, rankAt } from './threshold'
import { classCount, cutsAtRandom, featureCount, featureOrder, nominalRanks } from './workspace'
import {
  drawnWeights,
  keysA,
  keysB,
  labels,
  localLabels,
  localWeights,
  rowCount,
} from './workspace'

export const NO_FEATURE = -1
export let bestFeature = NO_FEATURE
export let bestKeys: usize = 0
/** The key of missing cells among `bestKeys`, or NO_KEY if there are none. */
export let bestMissingKey = NO_KEY
/** Where cuts are drawn at random: the one that `bestKeys` follow, if its feature is numeric. */
export let bestThreshold: f64 = 0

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
  return bestKeys === keysA ? keysB : keysA
}

/** The keys' range has just been measured. */
function tryKeys(feature: i32, keys: usize, keyOfMissing: i32): void {
  if (minLeafRows > 1) narrowRange(keys, count, minLeafRows)
  if (lowKey === highKey || !improveCut(keys, count, lowKey, highKey)) return
  bestFeature = feature
  bestKeys = keys
  bestMissingKey = keyOfMissing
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
    keysByShare(keys, ranksOf(feature), rows, count, label)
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
  if (bestFeature === feature) bestThreshold = threshold
  return true
}

/** Returns whether the feature varies in this node. */
function tryRandomNominal(feature: i32): bool {
  const keys = spareKeys()
  keysByLot(keys, ranksOf(feature), rows, count)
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

/** Sets `bestFeature`. If there is one, the left child's class weights are in `leftWeights`. */
export function findSplit(nodeRows: usize, size: i32, weights: usize, leftWeights: usize): void {
  rows = nodeRows
  count = size
  bestFeature = NO_FEATURE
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
