import { z } from 'zod'
import { meanOf, softmaxOf, withVoteWeights } from './combined'
import { floats, labelList, listOf, type StateKind } from './state-schema'

export const meanKind: StateKind = ({ classCount }, nested) =>
  z
    .strictObject({ kind: z.literal('mean'), members: listOf(nested, 1) })
    .transform(({ members }) => meanOf(members, classCount))

export const weightedVotesKind: StateKind = ({ classCount }, nested) =>
  z
    .strictObject({
      kind: z.literal('weighted-votes'),
      votes: nested,
      weights: floats({ length: classCount, min: 0 }),
    })
    .transform(({ votes, weights }) => withVoteWeights(votes, weights))

export const softmaxVotesKind: StateKind = ({ classCount }, nested) =>
  z
    .strictObject({
      kind: z.literal('softmax-votes'),
      votes: nested,
      present: labelList(classCount),
    })
    .transform(({ votes, present }) => softmaxOf(votes, present, classCount))
