import type { z } from 'zod'
import { toProblem } from '#core/base/errors'

export function ensure(holds: boolean, what: string): asserts holds {
  if (!holds) throw new Error(`${what} is not as Ballast wrote it`)
}

export function parsed<T>(schema: z.ZodType<T>, value: unknown, what: string): T {
  const result = schema.safeParse(value)
  ensure(result.success, what)
  return result.data
}

/** An error's message, to go inside a sentence. */
export function clauseOf(error: unknown): string {
  return toProblem(error).message.replace(/\.$/, '')
}
