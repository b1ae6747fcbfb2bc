// How a call is declared, and the fields that many requests have.
import { z } from 'zod'

export class Call<Request = unknown, Answer = void> {
  /** Only its type is used. */
  declare readonly answer: Answer

  constructor(readonly schema: z.ZodType<Request>) {}

  returns<Own>(): Call<Request, Own> {
    return new Call(this.schema)
  }
}

/** A request has these fields and no others. No field may be a path: a dialog chooses those. */
export function call(): Call<undefined>
export function call<Fields extends z.ZodRawShape>(
  fields: Fields,
): Call<z.output<z.ZodObject<Fields, z.core.$strict>>>
export function call(fields?: z.ZodRawShape): Call {
  return new Call<unknown>(fields ? z.strictObject(fields) : z.undefined())
}

export const id = z.int().min(1)
/** In one of an experiment's lists, from 0. */
export const position = z.int().min(0)
export const name = z.string().min(1)
/** One method on one data set of an experiment. */
export const cell = { id, dataset: position, method: position }
/**
 * The data sets stand in for the preset's own. The engine checks the preset with `parsePreset`,
 * whose messages name the place and the cause.
 */
export const plan = { preset: z.record(z.string(), z.unknown()), datasets: z.array(id) }

/** A call that shows a dialog answers null when the user cancels it. */
export type Saved = { path: string } | null
