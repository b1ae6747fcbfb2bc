import { InputError } from '#core/base/errors'
import { quoted } from '#core/base/text'
import { describeChanges } from '#core/report/wording/storage'
import { sourceChanges } from '#engine/services/datasets/source-changes'
import { EXPORTS, exportUse } from '../exports/catalogue'
import type { ExportFlags } from '../exports/export'
import { refuseUnheeded } from '../flag-checks'
import { tell } from '../output'
import { withExperiment } from '../with-store'

export async function exportExperiment(
  id: number,
  what: string,
  flags: ExportFlags,
): Promise<void> {
  const kinds = Object.keys(EXPORTS)
  if (!kinds.includes(what)) {
    throw new InputError(`Cannot export ${quoted(what)}. Choose ${kinds.join(', ')}.`)
  }
  refuseUnheeded(flags, exportUse(what), kinds.map(exportUse))
  const { load, needsNoResults } = EXPORTS[what]
  await withExperiment(id, flags, async (store, { datasets }) => {
    const { total, done } = store.experiments.jobCounts(id)
    if (done < total && !needsNoResults) {
      tell(`note: only ${done} of this experiment's ${total} jobs are done.`)
    }
    const modified = sourceChanges(store, datasets).filter(({ kind }) => kind === 'modified')
    for (const change of describeChanges(modified)) {
      tell(`note: ${change} This export is of the data as first read.`)
    }
    const write = await load()
    await write(store, id, flags)
  })
}
