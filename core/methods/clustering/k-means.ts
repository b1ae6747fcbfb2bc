import { indices } from '#core/base/math'
import type { Random } from '#core/base/random'
import { takeFloats, takeInts } from '#core/data/columns'
import { squaredDistancesTo } from '../neighbours/distance'
import type { Points } from '../neighbours/points'
import { NeighbourSearch } from '../neighbours/search'
import { commonestAt, meanAt } from '#core/data/centres'

const MOST_ITERATIONS = 300

/** k-means++: each further centre is a row, drawn in proportion to its squared distance. */
function firstCentres(points: Points, rows: Int32Array, count: number, random: Random): Points {
  const gaps = new Float64Array(rows.length).fill(Infinity)
  const distances = new Float64Array(rows.length)
  const chosen = new Int32Array(count)
  for (let centre = 0, total = 0; centre < count; centre++) {
    let at = 0
    if (total > 0 && total < Infinity) {
      for (let left = random.float() * total; at < rows.length - 1; at++) {
        if ((left -= gaps[at]) < 0) break
      }
    } else at = random.below(rows.length)
    chosen[centre] = rows[at]
    squaredDistancesTo(points, rows, rows[at], distances)
    total = 0
    for (let index = 0; index < rows.length; index++) {
      if (distances[index] < gaps[index]) gaps[index] = distances[index]
      total += gaps[index]
    }
  }
  return {
    numeric: points.numeric.map((values) => takeFloats(values, chosen)),
    nominal: points.nominal.map((values) => takeInts(values, chosen)),
    mismatch: points.mismatch,
  }
}

function membersOf(rows: Int32Array, nearest: Int32Array, count: number): Int32Array[] {
  const members = Array.from({ length: count }, (): number[] => [])
  for (let index = 0; index < rows.length; index++) members[nearest[index]].push(rows[index])
  // Equal rows can leave a centre with none. It takes one from the largest cluster.
  for (const own of members.filter(({ length }) => length === 0)) {
    own.push(...members.reduce((a, b) => (b.length > a.length ? b : a)).splice(-1))
  }
  return members.map((own) => new Int32Array(own))
}

/**
 * Parts `rows` into `count` clusters, none of them empty, or into one for each row if they are
 * fewer. A centre's nominal cells are its commonest categories, as in k-prototypes.
 */
export function kMeans(
  points: Points,
  rows: Int32Array,
  count: number,
  random: Random,
): Int32Array[] {
  if (count >= rows.length) return Array.from(rows, (row) => Int32Array.of(row))
  const everyCentre = indices(count)
  let centres = firstCentres(points, rows, count, random)
  let clusters: Int32Array[] = []
  let previous: Int32Array | undefined
  for (let iteration = 0; iteration < MOST_ITERATIONS; iteration++) {
    using search = new NeighbourSearch(centres, everyCentre)
    const nearest = search.nearestTo(points, rows, 1).rows
    if (previous?.every((centre, index) => centre === nearest[index])) break
    previous = nearest
    const members = (clusters = membersOf(rows, nearest, count))
    centres = {
      numeric: points.numeric.map(
        (values) => new Float64Array(members.map((own) => meanAt(values, own))),
      ),
      nominal: points.nominal.map(
        (values) => new Int32Array(members.map((own) => commonestAt(values, own))),
      ),
      mismatch: points.mismatch,
    }
  }
  return clusters
}
