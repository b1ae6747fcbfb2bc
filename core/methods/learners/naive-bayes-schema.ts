import { z } from 'zod'
import { areCategories, inFeatureOrder, numericFeature } from './encoding-schema'
import { bayesModel } from './naive-bayes'
import { floats, ints, labelList, listOf, must, position, type StateKind } from './state-schema'

export const naiveBayesKind: StateKind = ({ features, classCount }) =>
  z
    .strictObject({
      kind: z.literal('naive-bayes'),
      present: labelList(classCount),
      logPriors: floats(),
      numeric: inFeatureOrder(
        z.strictObject({
          feature: numericFeature(features),
          unit: z.number().positive(),
          means: floats(),
          variances: floats({ min: Number.MIN_VALUE }),
        }),
      ),
      nominal: inFeatureOrder(
        z
          .strictObject({
            feature: position(features.length),
            seen: ints(),
            logShares: listOf(floats({ max: 0 })),
          })
          .transform(
            must(
              ({ feature, seen, logShares }) =>
                areCategories(seen, features[feature]) &&
                logShares.every(({ length }) => length === seen.length),
              'it must have a share for each of some categories of that column',
            ),
          ),
      ),
    })
    .transform(
      must(
        ({ present, logPriors, numeric, nominal }) =>
          [
            logPriors,
            ...numeric.flatMap(({ means, variances }) => [means, variances]),
            ...nominal.map(({ logShares }) => logShares),
          ].every(({ length }) => length === present.length),
        'each list must have an entry for each class',
      ),
    )
    .transform((state) => bayesModel(state, classCount))
