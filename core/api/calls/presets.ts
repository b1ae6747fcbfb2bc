import type { PresetEntry } from '../library-types'
import { call, name, plan, type Saved } from './call'

export const presetCalls = {
  'presets.list': call().returns<PresetEntry[]>(),
  /** Without `replaces`, a name that is taken is refused. */
  'presets.save': call({ ...plan, replaces: name.optional() }).returns<PresetEntry>(),
  'presets.duplicate': call({ name }).returns<PresetEntry>(),
  'presets.rename': call({ name, newName: name }).returns<PresetEntry>(),
  'presets.remove': call({ name }),
  /** Gives it back the choices that it had before it last followed a data set. */
  'presets.unfollow': call({ name }),
  'presets.import': call().returns<PresetEntry | null>(),
  'presets.export': call(plan).returns<Saved>(),
}
