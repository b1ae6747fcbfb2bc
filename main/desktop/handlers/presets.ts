import type { presetCalls } from '#core/api/calls/presets'
import type { Handlers, Services } from '../dispatch'

export function presetHandlers({ engine, dialogs }: Services): Handlers<typeof presetCalls> {
  const { presets, datasets } = engine
  return {
    'presets.list': () => presets.list(),
    'presets.save': ({ replaces, ...plan }) => presets.save(plan, replaces),
    'presets.duplicate': ({ name }) => presets.duplicate(name),
    'presets.rename': ({ name, newName }) => presets.rename(name, newName),
    'presets.remove': ({ name }) => presets.remove(name),
    'presets.unfollow': ({ name }) => datasets.presets.undo(name),
    'presets.import': () =>
      dialogs.pick('preset', (path) => presets.importFile(path, (named) => dialogs.mayOpen(named))),
    'presets.export': (plan) =>
      dialogs.save(typeof plan.preset.name === 'string' ? plan.preset.name : '', 'json', (path) =>
        presets.exportFile(plan, path),
      ),
  }
}
