import { z } from 'zod'
import { sum } from '#core/base/math'
import { areShares, faultless, floats, listOf, must, type StateKind } from '../state-schema'
import { storedTree, treeFault } from '../stored-tree-schema'
import { averageOf } from './forest'
import { fromStored } from './tree'

export const forestKind: StateKind = ({ features, classCount }) =>
  z
    .strictObject({
      kind: z.literal('forest'),
      trees: listOf(
        storedTree(floats())
          .transform(faultless((tree) => treeFault(tree, features, classCount)))
          .transform(must(({ leaves }) => areShares(leaves, classCount), 'a leaf must add up to 1'))
          .transform(fromStored),
      ),
      weights: floats({ min: 0 }),
    })
    .transform(
      must(
        ({ trees, weights }) => weights.length === trees.length && sum(weights) > 0,
        'each tree must have a weight, and some must be above 0',
      ),
    )
    .transform(({ trees, weights }) => averageOf(trees, classCount, [...weights]))
