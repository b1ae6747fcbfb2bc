import { createInterface } from 'node:readline'
import { InputError } from '#core/base/errors'
import { quoted } from '#core/base/text'
import { describeFootprint } from '#core/report/wording/storage'
import type { GlobalFlags } from '../flags'
import { INTERRUPTED, print, printJson, tell } from '../output'
import { withExperiment } from '../with-engine'

interface DeleteFlags extends GlobalFlags {
  yes?: boolean
}

type Answer = 'yes' | 'no' | 'interrupted'

/** The end of the input counts as no. */
function ask(question: string): Promise<Answer> {
  if (!process.stdin.isTTY) throw new InputError(`${question} To go ahead, add --yes.`)
  const terminal = createInterface({ input: process.stdin, output: process.stderr })
  return new Promise<Answer>((resolve) => {
    terminal.on('SIGINT', () => resolve('interrupted')).on('close', () => resolve('no'))
    terminal.question(`${question} [y/N] `, (typed) =>
      resolve(/^y(es)?$/i.test(typed.trim()) ? 'yes' : 'no'),
    )
  }).finally(() => terminal.close())
}

export function deleteExperiment(id: number, flags: DeleteFlags): Promise<number> {
  return withExperiment(id, flags, async (engine) => {
    const experiment = engine.experiments.get(id)
    const footprint = engine.experiments.footprint(id)
    const [name, loss] = [
      `experiment ${id}, ${quoted(experiment.name)}`,
      describeFootprint(footprint),
    ]
    const answer = flags.yes ? 'yes' : await ask(`Delete ${name}? ${loss}`)
    if (answer !== 'yes') {
      tell('Nothing was deleted.')
      return answer === 'interrupted' ? INTERRUPTED : 0
    }
    engine.experiments.remove(id)
    if (flags.json) printJson({ experiment: id, deleted: footprint })
    else print(`Deleted ${name}. ${loss}`)
    return 0
  })
}
