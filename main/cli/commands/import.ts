import { quoted } from '#core/base/text'
import { describeImport } from '#core/report/wording/imported'
import { checkScoresFile } from '#engine/tasks/imported-scores'
import { sentences, tellFindings } from '../outcomes'
import { print, printJson, type GlobalFlags } from '../output'
import { withExperiment } from '../with-store'

interface ImportFlags extends GlobalFlags {
  replace?: boolean
}

export function importScores(id: number, path: string, flags: ImportFlags): Promise<void> {
  return withExperiment(id, flags, (store, experiment) => {
    const { methods: checked, notes } = checkScoresFile(store.snapshots, experiment, path)
    const methods = store.imported.add(experiment, checked, flags.replace)
    if (flags.replace) store.space.reclaim()
    tellFindings('note', notes)
    if (flags.json) printJson({ experiment: id, methods, notes: sentences(notes) })
    else print(methods.map(describeImport).join('\n'))
  })
}

export function removeImported(id: number, names: string[], flags: GlobalFlags): Promise<void> {
  return withExperiment(id, flags, (store, experiment) => {
    const removed = [...new Set(names)]
    store.imported.remove(experiment, removed)
    store.space.reclaim()
    if (flags.json) printJson({ experiment: id, removed })
    else print(removed.map((name) => `Removed ${quoted(name)}.`).join('\n'))
  })
}
