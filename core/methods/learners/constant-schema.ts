import { z } from 'zod'
import { constantModel } from './constant'
import { areShares, floats, must, type StateKind } from './state-schema'

export const constantKind: StateKind = ({ classCount }) =>
  z
    .strictObject({
      kind: z.literal('constant'),
      shares: floats({ length: classCount }).transform(
        must((shares) => areShares(shares, classCount), 'the shares must add up to 1'),
      ),
    })
    .transform(({ shares }) => constantModel(shares))
