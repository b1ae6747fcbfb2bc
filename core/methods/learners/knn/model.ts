import type { Column } from '#core/data/columns'
import { hvdmCoordinates, type HvdmColumn } from '#core/methods/neighbours/hvdm'
import { settled } from '../encoding'
import type { Model } from '../learner'
import type { Voters } from './voters'

export const MOST_NEIGHBOURS = 1000

export type Votes = 'uniform' | 'distance'

interface Ballot {
  labels: Int32Array
  weights: Float64Array
  /** No more than there are voters. */
  k: number
  votes: Votes
}

/** 1 / distance, relative to the nearest. Rows at no distance share the whole vote. */
function closeness(squaredDistance: number, nearest: number): number {
  return squaredDistance === nearest ? 1 : Math.sqrt(nearest / squaredDistance)
}

export function neighboursModel(voters: Voters, ballot: Ballot, classCount: number): Model {
  const { labels, weights, k, votes } = ballot
  return {
    predict(features) {
      const queries = features[0].values.length
      const found = voters.nearest(features, k)
      const shares = new Float64Array(queries * classCount)
      for (let query = 0; query < queries; query++) {
        const start = query * classCount
        const end = start + classCount
        const nearest = found.squaredDistances[query * k]
        for (let at = query * k; at < (query + 1) * k; at++) {
          const vote = votes === 'uniform' ? 1 : closeness(found.squaredDistances[at], nearest)
          shares[start + labels[found.rows[at]]] += vote * weights[found.rows[at]]
        }
        let total = 0
        for (let at = start; at < end; at++) total += shares[at]
        for (let at = start; at < end; at++) shares[at] /= total
      }
      return shares
    },
    state: () => ({
      kind: 'neighbours',
      encoding: settled(voters.encoding),
      rows: voters.rows(),
      ...ballot,
    }),
  }
}

/** A column of zeros leads, so that there is one even where no input varies. */
export function hvdmFeatures(columns: HvdmColumn[], features: Column[]): Column[] {
  const axes = [new Float64Array(features[0].values.length), ...hvdmCoordinates(columns, features)]
  return axes.map((values) => ({ kind: 'numeric', name: '', values }))
}

/** `neighbours` was fitted on the `hvdmFeatures`. */
export function underHvdm(columns: HvdmColumn[], neighbours: Model): Model {
  return {
    predict: (features) => neighbours.predict(hvdmFeatures(columns, features)),
    state: () => ({ kind: 'hvdm', columns, neighbours: neighbours.state() }),
  }
}
