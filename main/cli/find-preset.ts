import { statSync } from 'node:fs'
import type { Preset } from '#core/experiment/preset/types'
import { runFileTask, type OpenSource } from '#engine/index'
import type { GlobalFlags } from './flags'
import { withEngine } from './with-engine'

export interface FoundPreset {
  preset: Preset
  builtIn: boolean
  /** Those of a saved preset's data sets that the app has open. */
  open: OpenSource[]
}

/** Whether what the user typed means a file, and not a built-in or saved preset. */
function isPresetFile(name: string): boolean {
  return statSync(name, { throwIfNoEntry: false })?.isDirectory() === false || /\.json$/i.test(name)
}

/** A file needs no database. */
export async function findPreset(name: string, flags: GlobalFlags): Promise<FoundPreset> {
  if (isPresetFile(name)) {
    return { preset: await runFileTask('presets.readFile', name), builtIn: false, open: [] }
  }
  return withEngine(flags, (engine) => {
    const entry = engine.presets.get(name)
    return { ...entry, open: engine.datasets.sourcesOf(entry.preset) }
  })
}
