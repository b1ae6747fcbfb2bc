import { z } from 'zod'
import { floats, labelList, listOf, must, type StateKind } from '../state-schema'
import { poolModel } from './pool'

export const poolKind: StateKind = ({ classCount }, nested) =>
  z
    .strictObject({
      kind: z.literal('log-pool'),
      members: listOf(nested, 1),
      weights: floats({ min: 0 }),
      present: labelList(classCount),
      offsets: floats(),
    })
    .transform(
      must(
        ({ members, weights, present, offsets }) =>
          weights.length === members.length && offsets.length === present.length,
        'it needs a weight for each member and an offset for each class',
      ),
    )
    .transform(({ members, weights, present, offsets }) =>
      poolModel(members, { weights, present, offsets }, classCount),
    )
