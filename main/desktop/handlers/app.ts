import { availableParallelism } from 'node:os'
import { nativeTheme } from 'electron'
import type { appCalls } from '#core/api/calls/app'
import { version } from '../../../package.json'
import type { Handlers, Services } from '../dispatch'

export function appHandlers({
  engine,
  databasePath,
  notices,
  saved,
  setUnsaved,
}: Services): Handlers<typeof appCalls> {
  return {
    'app.info': () => ({ version, cores: availableParallelism(), databasePath }),
    'app.setUnsaved': ({ unsaved }) => setUnsaved(unsaved),
    'app.lastView': () => saved.viewOf(databasePath),
    'app.rememberView': (view) => saved.rememberView(databasePath, view),
    'app.cancelTask': ({ name }) => engine.background.cancel(name),
    'storage.notices': () => notices,
    'preferences.get': () => engine.preferences(),
    'preferences.set': (wanted) => {
      engine.setPreferences(wanted)
      nativeTheme.themeSource = wanted.theme
      return engine.preferences()
    },
  }
}
