import { z } from 'zod'
import { areRowsOf, encodingSchema, storedRows } from '../encoding-schema'
import { floats, ints, must, type StateKind } from '../state-schema'
import { MOST_NEIGHBOURS, neighboursModel, votersOf } from './model'

export const neighboursKind: StateKind = ({ features, classCount }) =>
  z
    .strictObject({
      kind: z.literal('neighbours'),
      encoding: encodingSchema(features),
      rows: storedRows,
      labels: ints({ max: classCount - 1 }),
      weights: floats({ min: 0 }),
      k: z.int().min(1).max(MOST_NEIGHBOURS),
      votes: z.enum(['uniform', 'distance']),
    })
    .transform(
      must(
        ({ encoding, rows, labels, weights }) =>
          weights.length === labels.length && areRowsOf(encoding, rows, labels.length),
        'its rows, labels and weights do not match',
      ),
    )
    .transform(must(({ k, weights }) => k <= votersOf(weights).length, 'it has fewer than k rows'))
    .transform((state) => neighboursModel(state, classCount))
