import { createInterface } from 'node:readline'
import { InputError } from '#core/base/errors'
import { quoted } from '#core/base/text'
import { describeFootprint } from '#core/report/wording/storage'
import { History } from '#engine/store/history'
import { INTERRUPTED, print, printJson, tell, type GlobalFlags } from '../output'
import { withExperiment } from '../with-store'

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
  return withExperiment(id, flags, async (store, { preset }) => {
    const footprint = store.footprints.ofExperiment(id)
    const [name, loss] = [`experiment ${id}, ${quoted(preset.name)}`, describeFootprint(footprint)]
    const answer = flags.yes ? 'yes' : await ask(`Delete ${name}? ${loss}`)
    if (answer !== 'yes') {
      tell('Nothing was deleted.')
      return answer === 'interrupted' ? INTERRUPTED : 0
    }
    new History(store).remove(id)
    if (flags.json) printJson({ experiment: id, deleted: footprint })
    else print(`Deleted ${name}. ${loss}`)
    return 0
  })
}
