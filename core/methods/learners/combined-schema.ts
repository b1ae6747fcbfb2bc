import { z } from 'zod'
import { constantModel, meanOf, softmaxOf, withVoteWeights } from './combined'
import { areShares, floats, labelList, listOf, must, type StateKind } from './state-schema'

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

export const constantKind: StateKind = ({ classCount }) =>
  z
    .strictObject({
      kind: z.literal('constant'),
      shares: floats({ length: classCount }).transform(
        must((shares) => areShares(shares, classCount), 'the shares must add up to 1'),
      ),
    })
    .transform(({ shares }) => constantModel(shares))
