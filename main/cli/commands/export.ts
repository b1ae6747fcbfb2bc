import { InputError } from '#core/base/errors'
import { quoted } from '#core/base/text'
import { describeChanges } from '#core/report/wording/storage'
import { EXPORTS, exportUsage } from '../exports/catalogue'
import type { ExportFlags } from '../exports/export'
import { refuseUnaccepted } from '../flag-checks'
import { tell } from '../output'
import { withExperiment } from '../with-engine'

export async function exportExperiment(
  id: number,
  what: string,
  flags: ExportFlags,
): Promise<void> {
  const kinds = Object.keys(EXPORTS)
  if (!kinds.includes(what)) {
    throw new InputError(`Cannot export ${quoted(what)}. Choose ${kinds.join(', ')}.`)
  }
  refuseUnaccepted(flags, exportUsage(what), kinds.map(exportUsage))
  const { load, needsNoResults } = EXPORTS[what]
  await withExperiment(id, flags, async (engine) => {
    const { total, done } = engine.experiments.jobCounts(id)
    if (done < total && !needsNoResults) {
      tell(`note: only ${done} of this experiment's ${total} jobs are done.`)
    }
    const modified = engine.experiments.changes(id).filter(({ kind }) => kind === 'modified')
    for (const change of describeChanges(modified)) {
      tell(`note: ${change} This export is of the data as first read.`)
    }
    const write = await load()
    await write(engine, id, flags)
  })
}
