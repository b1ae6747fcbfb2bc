import { z } from 'zod'
import { coefficientCount, encodingSchema } from './encoding-schema'
import { logisticModel } from './logistic'
import { floats, labelList, must, type StateKind } from './state-schema'

export const logisticKind: StateKind = ({ features, classCount }) =>
  z
    .strictObject({
      kind: z.literal('logistic'),
      encoding: encodingSchema(features),
      means: floats(),
      present: labelList(classCount),
      coefficients: floats(),
    })
    .transform(
      must(
        ({ encoding, means, present, coefficients }) =>
          means.length === encoding.numeric.length &&
          coefficients.length ===
            coefficientCount(encoding) * (present.length === 2 ? 1 : present.length),
        'its means and coefficients do not match its columns and classes',
      ),
    )
    .transform((state) => logisticModel(state, classCount))
