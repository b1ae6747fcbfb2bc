// The samplers of a fold get the same points from `fitMetric`, and so they share their searches.
import { areEqual } from '#core/base/math'
import { bill, unbilled, type Shared } from '#core/base/stopwatch'
import { PastSearches, roomFor } from './past-searches'
import { axesOf, type Neighbours, type Points } from './points'
import { NeighbourSearch } from './search'

interface Among {
  nominal: Points['nominal']
  candidates: Int32Array
  past: PastSearches
  /** For building the search. */
  setUp?: Shared<void>
}

/** By the points' numeric axes, which stay the same when a sampler sets its own `mismatch`. */
const known = new WeakMap<object, { room: { entries: number }; sets: Map<string, Among> }>()

function among(points: Points, candidates: Int32Array): Among {
  const { listed, nominal, mismatch } = points
  const axes = listed ?? points.numeric
  let own = known.get(axes)
  if (!own) {
    own = { room: roomFor(listed?.count ?? axesOf(points).at(0)?.length ?? 0), sets: new Map() }
    known.set(axes, own)
  }
  const { room, sets } = own
  const key = `${nominal.length && mismatch} ${candidates.length} ${candidates[0]}`
  const earlier = sets.get(key)
  if (earlier?.nominal === nominal && areEqual(earlier.candidates, candidates)) return earlier
  const past = new PastSearches(candidates.length - 1, room)
  const made = { nominal, candidates: candidates.slice(), past }
  if (candidates.length <= room.entries) {
    room.entries -= candidates.length
    sets.set(key, made)
  }
  return made
}

/** A `NeighbourSearch` that is built only if a row is asked for which no method has asked before. */
export class SharedSearch implements Disposable {
  private readonly among: Among
  private search: NeighbourSearch | undefined

  constructor(
    private readonly points: Points,
    candidates: Int32Array,
  ) {
    this.among = among(points, candidates)
  }

  around(rows: Int32Array, k: number): Neighbours {
    const found = this.among.past.find(rows, k, () => {
      const search = (this.search ??= this.build())
      return (queries, depth) => search.around(queries, depth)
    })
    this.among.setUp?.()
    return found
  }

  [Symbol.dispose](): void {
    this.search?.[Symbol.dispose]()
  }

  private build(): NeighbourSearch {
    const built = unbilled(() => new NeighbourSearch(this.points, this.among.candidates))
    this.among.setUp ??= bill(built.seconds)
    return built.value
  }
}

/** The `k` nearest of `candidates` to each of `rows`, where no other search among them follows. */
export function neighboursAmong(
  points: Points,
  candidates: Int32Array,
  rows: Int32Array,
  k: number,
): Neighbours {
  using search = new SharedSearch(points, candidates)
  return search.around(rows, k)
}
