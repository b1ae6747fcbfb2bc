import { z } from 'zod'
import type { Encoding } from '../encoding'
import { areRowsOf, coefficientCount, encodingSchema, storedRows } from '../encoding-schema'
import { floats, labelList, listOf, must, real, type StateKind } from '../state-schema'
import { svmModel, type Boundary } from './model'

const boundary: z.ZodType<Boundary> = z.discriminatedUnion('form', [
  z.strictObject({ form: z.literal('plane'), coefficients: floats() }),
  z.strictObject({
    form: z.literal('vectors'),
    gamma: z.union([z.number().positive(), z.literal('linear')]),
    vectors: storedRows,
    betas: floats(),
    intercept: real,
  }),
])

function suits(own: Boundary, encoding: Encoding): boolean {
  return own.form === 'plane'
    ? own.coefficients.length === coefficientCount(encoding)
    : areRowsOf(encoding, own.vectors, own.betas.length)
}

export const svmKind: StateKind = ({ features, classCount }) =>
  z
    .strictObject({
      kind: z.literal('svm'),
      encoding: encodingSchema(features),
      means: floats(),
      present: labelList(classCount),
      boundaries: listOf(boundary),
    })
    .transform(
      must(
        ({ encoding, means, present, boundaries }) =>
          means.length === encoding.numeric.length &&
          boundaries.length === (present.length * (present.length - 1)) / 2 &&
          boundaries.every((own) => suits(own, encoding)),
        'its means and boundaries do not match its columns and classes',
      ),
    )
    .transform((state) => svmModel(state, classCount))
