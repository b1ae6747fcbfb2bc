import { z } from 'zod'
import type { PresetEntry } from '../library-types'
import { name, nothing, plan, type Saved } from './fields'

export const presetCalls = {
  'presets.list': nothing,
  /** Without `replaces`, a name that is taken is refused. */
  'presets.save': plan.extend({ replaces: name.optional() }),
  'presets.duplicate': z.strictObject({ name }),
  'presets.rename': z.strictObject({ name, newName: name }),
  'presets.remove': z.strictObject({ name }),
  /** Gives it back the choices that it had before it last followed a data set. */
  'presets.unfollow': z.strictObject({ name }),
  'presets.import': nothing,
  'presets.export': plan,
}

export interface PresetAnswers {
  'presets.list': PresetEntry[]
  'presets.save': PresetEntry
  'presets.duplicate': PresetEntry
  'presets.rename': PresetEntry
  'presets.remove': undefined
  'presets.unfollow': undefined
  'presets.import': PresetEntry | null
  'presets.export': Saved
}
