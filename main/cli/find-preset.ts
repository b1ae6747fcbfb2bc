import { statSync } from 'node:fs'
import type { Preset } from '#core/experiment/preset/types'
import { runFileTask, type Engine, type OpenSource } from '#engine/index'

export interface FoundPreset {
  preset: Preset
  builtIn: boolean
  /** Those of a saved preset's data sets that the app has open. */
  open: OpenSource[]
}

/** Undefined where the name means a built-in or saved preset, and not a file. */
export async function presetFromFile(name: string): Promise<FoundPreset | undefined> {
  const exists = statSync(name, { throwIfNoEntry: false })?.isDirectory() === false
  if (!exists && !/\.json$/i.test(name)) return undefined
  return { preset: await runFileTask('presets.readFile', name), builtIn: false, open: [] }
}

export function presetByName(engine: Engine, name: string): FoundPreset {
  const entry = engine.presets.get(name)
  return { ...entry, open: engine.datasets.sourcesOf(entry.preset) }
}
