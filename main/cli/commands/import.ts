import { quoted } from '#core/base/text'
import { describeImport } from '#core/report/wording/imported'
import { sentences, tellFindings } from '../findings'
import type { GlobalFlags } from '../flags'
import { print, printJson } from '../output'
import { withExperiment } from '../with-engine'

interface ImportFlags extends GlobalFlags {
  replace?: boolean
}

export function importScores(id: number, path: string, flags: ImportFlags): Promise<void> {
  return withExperiment(id, flags, async (engine) => {
    const { methods, notes } = await engine.experiments.importScores(id, path, flags.replace)
    tellFindings('note', notes)
    if (flags.json) printJson({ experiment: id, methods, notes: sentences(notes) })
    else print(methods.map(describeImport).join('\n'))
  })
}

export function removeImported(id: number, names: string[], flags: GlobalFlags): Promise<void> {
  return withExperiment(id, flags, (engine) => {
    const removed = [...new Set(names)]
    engine.experiments.removeImported(id, removed)
    if (flags.json) printJson({ experiment: id, removed })
    else print(removed.map((name) => `Removed ${quoted(name)}.`).join('\n'))
  })
}
