// The exports that programs read.
import { InputError } from '#core/base/errors'
import { quoted } from '#core/base/text'
import { exportedFoldNotes } from '#core/analysis/imported/test-folds'
import { History } from '#engine/store/history'
import { foldsCsv } from '#engine/tasks/imported-scores'
import { importanceCsv, scoresCsv, type Subjects } from '#engine/tasks/csv-exports'
import type { Store } from '#engine/store/store'
import { tellCautions, tellFindings } from '../outcomes'
import { chosenScope } from './choices'
import { deliver, type Export, type ExportFlags } from './export'

type Writer = (store: Store, id: number, chosen: Subjects, flags: ExportFlags) => Iterable<string>

function foldsText(
  store: Store,
  id: number,
  chosen: Subjects,
  flags: ExportFlags,
): Iterable<string> {
  const experiment = store.experiments.get(id)
  const datasets = experiment.datasets.filter((_, at) => chosen.datasets?.includes(at) ?? true)
  for (const { about, finding } of exportedFoldNotes(experiment.preset, datasets)) {
    if (!flags.training || finding.code !== 'trains-on-earlier-rows')
      tellFindings('note', [finding], about)
  }
  return foldsCsv(
    store.snapshots,
    { ...experiment, datasets },
    flags.training ? 'training' : 'test',
  )
}

function csvOnly(write: Writer): Export {
  return async (store, id, flags) => {
    const { format, out } = flags
    const asked = format ?? /\.(xlsx?|docx|tex|md|html|json)$/i.exec(out ?? '')?.[1] ?? 'csv'
    if (asked !== 'csv') throw new InputError(`This is written as csv, not ${quoted(asked)}.`)
    const chosen = chosenScope(store, id, flags)
    await deliver(write(store, id, chosen, flags), out)
    tellCautions(await new History(store).results(id), chosen.datasets)
  }
}

export const exportScores = csvOnly(scoresCsv)
export const exportFolds = csvOnly(foldsText)
export const exportImportance = csvOnly(importanceCsv)
