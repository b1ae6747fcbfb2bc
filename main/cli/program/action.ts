import type { Command } from 'commander'
import type { GlobalFlags } from '../flags'

/** The command's flags with the global ones. Defaults, and `--db`, do not count as given. */
function flagsOf(command: Command): GlobalFlags {
  const values = command.optsWithGlobals()
  const typed = command.options.filter((option) => {
    const key = option.attributeName()
    return command.getOptionValueSource(key) === 'cli' && option.negate === (values[key] === false)
  })
  const given = new Map(typed.map((option) => [option.attributeName(), `--${option.name()}`]))
  return { ...values, given }
}

/** It takes the command's arguments and then its flags, and may answer an exit status. */
type Run = (...args: never[]) => unknown

/** An action whose code is loaded only when it is asked for, which keeps start-up short. */
export function lazy(load: () => Promise<Run>): (this: Command) => Promise<void> {
  return async function () {
    const status: unknown = await Reflect.apply(await load(), undefined, [
      ...(this.processedArgs as unknown[]),
      flagsOf(this),
    ])
    if (typeof status === 'number') process.exitCode = status
  }
}
