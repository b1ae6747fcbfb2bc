// Five halvings of the same rows. KEEL writes each as a tst and a tra file, which swap roles for
// the second fold. Other tools write that swap out, as ten pairs.
import { fileError } from '../table'
import { differenceClause } from './differences'
import { rowDifference, takeOne, tally } from './row-ids'

export const REPEATS = 5

/** One file's rows, as numbers that equal rows share. */
interface Half {
  name: string
  ids: number[]
}

/** The positions of each repeat's two halves. */
type Pairing = [number, number][]

const pairing = (pairOf: (repeat: number) => [number, number]): Pairing =>
  Array.from({ length: REPEATS }, (_, repeat) => pairOf(repeat))

const NEIGHBOURS = pairing((repeat) => [2 * repeat, 2 * repeat + 1])
export const FIVE_APART = pairing((repeat) => [repeat, repeat + REPEATS])
export const PAIRINGS = [NEIGHBOURS, FIVE_APART]

/** For each repeat that does not hold the first one's rows, a clause that says so. */
function faultsOf(halves: Half[], pairs: Pairing): string[] {
  const [first, ...later] = pairs.map((pair) => ({
    names: pair.map((at) => halves[at].name).join(' with '),
    ids: pair.flatMap((at) => halves[at].ids),
  }))
  return later.flatMap(({ names, ids }) => {
    const difference = rowDifference(first.ids, ids)
    return difference ? `${names} differs from ${first.names}: ${differenceClause(difference)}` : []
  })
}

/** The first of `pairings` by which every repeat holds the same rows. */
export function pairHalves(path: string, halves: Half[], pairings: Pairing[]): Pairing {
  const [{ pairs, faults }] = pairings
    .map((pairs) => ({ pairs, faults: faultsOf(halves, pairs) }))
    .sort((a, b) => a.faults.length - b.faults.length)
  if (faults.length === 0) return pairs
  const cause = `these 5×2 files are not five halvings of the same rows. ${faults[0]}.`
  const wayOut =
    'They may have been resampled or cut short. Get the whole set again, or open the whole data set and run 2 folds with 5 repeats.'
  throw fileError(path, `${cause} ${wayOut}`)
}

/** Fold 1 for those of `rows` that are in `firstHalf`, copies one to one, and 2 for the others. */
export function halvingOf(rows: number[], firstHalf: number[]): Int32Array {
  const left = tally(firstHalf)
  return Int32Array.from(rows, (id) => (takeOne(left, id) ? 1 : 2))
}
