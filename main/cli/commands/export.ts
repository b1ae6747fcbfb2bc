import { InputError } from '#core/base/errors'
import { quoted } from '#core/base/text'
import { isOn } from '#core/exploration/lens'
import { describeChanges } from '#core/report/storage'
import { sourceChanges } from '#engine/source-changes'
import type { Export, ExportFlags } from '../exports/export'
import { tell } from '../output'
import { withExperiment } from '../with-store'

/** Each is loaded only when it is asked for, since some bring large libraries. */
const EXPORTS = new Map<string, () => Promise<Export>>([
  ['table', async () => (await import('../exports/tables')).exportTable],
  ['datasets', async () => (await import('../exports/tables')).exportDatasets],
  ['confusion', async () => (await import('../exports/tables')).exportConfusion],
  ['robustness', async () => (await import('../exports/robustness')).exportRobustness],
  ['choices', async () => (await import('../exports/tables')).exportChoices],
  ['figure', async () => (await import('../exports/figure')).exportFigure],
  ['paper', async () => (await import('../exports/paper')).exportPaper],
  ['experiment', async () => (await import('../exports/experiment-file')).exportExperimentFile],
  ['scores', async () => (await import('../exports/rows')).exportScores],
  ['folds', async () => (await import('../exports/rows')).exportFolds],
  ['importance', async () => (await import('../exports/rows')).exportImportance],
])

/** The rest are records of the experiment as it was run. */
const TAKE_A_LENS = ['table', 'datasets', 'confusion', 'robustness', 'figure']

const NEED_NO_RESULTS = ['folds', 'datasets']

export async function exportExperiment(
  id: number,
  what: string,
  flags: ExportFlags,
): Promise<void> {
  const load = EXPORTS.get(what)
  if (!load) {
    throw new InputError(`Cannot export ${quoted(what)}. Choose ${[...EXPORTS.keys()].join(', ')}.`)
  }
  if (isOn(flags) && !TAKE_A_LENS.includes(what)) {
    throw new InputError(
      `\`export ${what}\` records the experiment as it was run. --threshold and --swap-positive are for ${TAKE_A_LENS.join(', ')}.`,
    )
  }
  await withExperiment(id, flags, async (store, { datasets }) => {
    const { total, done } = store.experiments.jobCounts(id)
    if (done < total && !NEED_NO_RESULTS.includes(what)) {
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
