// Chooses a node's split: draws features, turns each into keys, and keeps the best cut.
import { int, setInt, setReal } from '../arrays'
import { NO_KEY } from '../categories'
import { MISSING_FIRST, MISSING_LAST, MISSING_RANK, NO_FEATURE } from '../common'
import { sortByValue } from '../sort'
import { bestSplit, drawFeature } from '../split'
import { bucketGains, bucketSums, featureCount, hasMissing, keysA, keysB } from '../workspace'
import { nominalRanks, rowCount, shortRanks, shortRows, shortWeights } from '../workspace'
import { sortOrder, sortValues } from '../workspace'
import { addToBuckets, clearBuckets } from './buckets'
import { searchCuts } from './cut'
import { fewOf, improved, manyOf, startKeys } from './gain'
import { gatherKeys, pad, shortAddress } from './lists'

let fewStart = 0
let fewCount = 0
let manyStart = 0
let manyCount = 0

export function shortRanksOf(feature: i32): usize {
  return shortAddress(shortRanks, feature * rowCount)
}

/** An array of keys has those of the class with fewer rows, their padding, and then the others. */
export function manyKeysIn(keys: usize): usize {
  return shortAddress(keys, (fewCount + 15) & ~7)
}

/** Two arrays take turns, so that the best keys are still there when the rows are parted. */
function gatherColumn(feature: i32): usize {
  const keys = bestSplit.keys === keysA ? keysB : keysA
  const column = shortRanksOf(feature)
  gatherKeys(keys, column, shortAddress(shortRows, fewStart), fewCount)
  gatherKeys(manyKeysIn(keys), column, shortAddress(shortRows, manyStart), manyCount)
  return keys
}

function tryKeys(feature: i32, keys: usize, missingKey: i32): void {
  const fewWeights = shortAddress(shortWeights, fewStart)
  const manyWeights = shortAddress(shortWeights, manyStart)
  pad(keys, fewCount)
  pad(manyKeysIn(keys), manyCount)
  startKeys()
  searchCuts(keys, fewWeights, fewCount, manyKeysIn(keys), manyWeights, manyCount)
  if (!improved) return
  bestSplit.feature = feature
  bestSplit.keys = keys
  bestSplit.missingKey = missingKey
}

/** Gives a list's missing cells `key`, and says whether it has any. */
function markMissing(keys: usize, count: i32, key: i32): i32 {
  let found = 0
  for (let at = keys; at < shortAddress(keys, count); at += 2) {
    if (load<i16>(at) !== MISSING_FIRST) continue
    store<i16>(at, key)
    found = 1
  }
  return found
}

/** Returns whether the node has any missing cell. */
function tryWithMissing(feature: i32, key: i32): bool {
  const keys = gatherColumn(feature)
  const found = markMissing(keys, fewCount, key) | markMissing(manyKeysIn(keys), manyCount, key)
  tryKeys(feature, keys, found ? key : NO_KEY)
  return found !== 0
}

function tryNominal(feature: i32, ranks: i32): void {
  const keys = gatherColumn(feature)
  const manyKeys = manyKeysIn(keys)
  clearBuckets(ranks)
  addToBuckets(keys, shortAddress(shortWeights, fewStart), fewCount, 0, 0, ranks, 0)
  addToBuckets(manyKeys, shortAddress(shortWeights, manyStart), manyCount, 0, 0, ranks, 1)
  const missingKey = orderCategories(ranks)
  gatherKeys(keys, categoryKeys(), keys, fewCount)
  gatherKeys(manyKeys, categoryKeys(), manyKeys, manyCount)
  tryKeys(feature, keys, missingKey)
}

export function setLists(fewAt: i32, fewRows: i32, manyAt: i32, manyRows: i32): void {
  fewStart = fewAt
  fewCount = fewRows
  manyStart = manyAt
  manyCount = manyRows
}

/** Sets `bestSplit.feature`. */
export function findCountedSplit(maxFeatures: i32): void {
  bestSplit.feature = NO_FEATURE
  for (let drawn = 0; drawn < featureCount; drawn++) {
    // As in scikit-learn, a constant feature uses up a draw, but drawing goes on until one varies.
    if (drawn >= maxFeatures && bestSplit.feature !== NO_FEATURE) return
    const feature = drawFeature(drawn)
    const ranks = int(nominalRanks, feature)
    if (ranks > 0) tryNominal(feature, ranks)
    else if (!int(hasMissing, feature)) tryKeys(feature, gatherColumn(feature), NO_KEY)
    else if (tryWithMissing(feature, MISSING_FIRST)) tryWithMissing(feature, MISSING_LAST)
  }
}

/** The table of each category's key, with `bucketSums` holding their tallies. */
function categoryKeys(): usize {
  return bucketGains
}

/** Orders the categories by one class's share. Returns the key of missing cells, or NO_KEY. */
function orderCategories(ranks: i32): i32 {
  let seen = 0
  for (let rank = 0; rank < ranks; rank++) {
    const tally = int(bucketSums, rank)
    if (tally === 0) continue
    setReal(sortValues, rank, f64(fewOf(tally)) / f64(fewOf(tally) + manyOf(tally)))
    setInt(sortOrder, seen++, rank)
  }
  sortByValue(seen)
  for (let key = 0; key < seen; key++) {
    store<i16>(shortAddress(categoryKeys(), int(sortOrder, key)), key)
  }
  return int(bucketSums, MISSING_RANK) === 0 ? NO_KEY : load<i16>(categoryKeys())
}
