// A flag that is passed over in silence leaves its user believing that it worked. So each way of
// using a command declares the flags that it accepts, and any other that was typed is an error.
import type { Command } from 'commander'
import { InputError } from '#core/base/errors'
import { joinedByAnd } from '#core/base/text'

export interface Given {
  /** The flags that the user typed, by their keys, such as `sd` for `--no-sd`. */
  given: Map<string, string>
}

/** One way of using a command, such as a kind of export, a layout or a kind of figure. */
export interface Use {
  name: string
  heeds: readonly string[]
  /** Flags that it would accept, were it not for the others, and where those apply. */
  idle?: Record<string, string | false>
}

/** The command's flags with the global ones. Defaults, and `--db`, do not count as given. */
export function flagsOf<Flags>(command: Command): Flags & Given {
  const values = command.optsWithGlobals()
  const typed = command.options.filter((option) => {
    const key = option.attributeName()
    return command.getOptionValueSource(key) === 'cli' && option.negate === (values[key] === false)
  })
  const given = new Map(typed.map((option) => [option.attributeName(), `--${option.name()}`]))
  return { ...(values as Flags), given }
}

/** `others` are the uses that the message may point to. */
export function refuseUnheeded({ given }: Given, use: Use, others: Use[] = []): void {
  for (const [key, flag] of given) {
    const where = use.idle?.[key]
    if (where) throw new InputError(`${flag} does not apply here. It applies only ${where}.`)
    if (use.heeds.includes(key)) continue
    const takers = others.filter(({ heeds }) => heeds.includes(key)).map(({ name }) => name)
    const pointer = takers.length > 0 ? ` It applies to ${joinedByAnd(takers)}.` : ''
    throw new InputError(`${flag} does not apply to ${use.name}.${pointer}`)
  }
}

/** For a command that has one use, and so accepts all that it declares unless they are `idle`. */
export function heededFlags<Flags>(
  command: Command,
  idle: (flags: Record<string, unknown>) => Use['idle'],
): Flags & Given {
  const flags = flagsOf<Flags>(command)
  const heeds = [...flags.given.keys()]
  refuseUnheeded(flags, { name: command.name(), heeds, idle: idle(command.opts()) })
  return flags
}
