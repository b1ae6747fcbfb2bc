import type { PresetAnswers } from '#core/api/calls/presets'
import type { HandlersOf, Services } from './services'

export function presetHandlers({
  engine: { presets, datasets },
  dialogs,
}: Services): HandlersOf<PresetAnswers> {
  return {
    'presets.list': () => presets.list(),
    'presets.save': ({ replaces, ...plan }) => presets.save(plan, replaces),
    'presets.duplicate': ({ name }) => presets.duplicate(name),
    'presets.rename': ({ name, newName }) => presets.rename(name, newName),
    'presets.remove': ({ name }) => void presets.remove(name),
    'presets.unfollow': ({ name }) => void datasets.presets.takeBack(name),
    'presets.import': async () => {
      const paths = await dialogs.open('preset')
      return paths && presets.importFile(paths[0], (named) => dialogs.mayOpen(named))
    },
    'presets.export': (plan) =>
      dialogs.save(String(plan.preset.name ?? ''), 'json', (path) =>
        presets.exportFile(plan, path),
      ),
  }
}
