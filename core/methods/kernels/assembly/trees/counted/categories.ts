import { int, setInt, setReal } from '../arrays'
import { NO_KEY } from '../categories'
import { MISSING_RANK, sortByValue } from '../sort'
import { bucketGains, bucketSums, sortOrder, sortValues } from '../workspace'
import { fewOf, manyOf } from './gain'
import { shortAddress } from './lists'

/** The table of each category's key, with `bucketSums` holding their tallies. */
export function categoryKeys(): usize {
  return bucketGains
}

/** Orders the categories by one class's share. Returns the key of missing cells, or NO_KEY. */
export function orderCategories(ranks: i32): i32 {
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
