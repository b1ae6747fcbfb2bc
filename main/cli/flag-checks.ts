// A flag that is passed over in silence leaves its user believing that it worked. So each way of
// using a command declares the flags that it accepts, and any other that was typed is an error.
import { InputError } from '#core/base/errors'
import { joinedByAnd } from '#core/base/text'
import type { GlobalFlags } from './flags'

/** One way of using a command, such as a kind of export, a layout or a kind of figure. */
export interface Usage {
  name: string
  accepts: readonly string[]
}

/** By key: the flags that have no effect beside the others given, and where they do apply. */
export type Ineffective = Record<string, string | false>

/** `others` are the usages that the message may point to. */
export function refuseUnaccepted({ given }: GlobalFlags, usage: Usage, others: Usage[] = []): void {
  for (const [key, flag] of given) {
    if (usage.accepts.includes(key)) continue
    const takers = others.filter(({ accepts }) => accepts.includes(key)).map(({ name }) => name)
    const pointer = takers.length > 0 ? ` It applies to ${joinedByAnd(takers)}.` : ''
    throw new InputError(`${flag} does not apply to ${usage.name}.${pointer}`)
  }
}

export function refuseIneffective({ given }: GlobalFlags, ineffective: Ineffective): void {
  for (const [key, flag] of given) {
    const where = ineffective[key]
    if (where) throw new InputError(`${flag} does not apply here. It applies only ${where}.`)
  }
}
