import { availableParallelism } from 'node:os'
import { nativeTheme } from 'electron'
import type { AppAnswers } from '#core/api/calls/app'
import type { HandlersOf, Services } from './services'

export function appHandlers(services: Services): HandlersOf<AppAnswers> {
  const { version, databasePath, setUnsaved } = services
  const { preferences, background } = services.engine
  return {
    'app.info': () => ({ version, cores: availableParallelism(), databasePath }),
    'app.setUnsaved': ({ unsaved }) => void setUnsaved(unsaved),
    'app.cancelTask': ({ name }) => void background.cancel(name),
    'preferences.get': () => preferences.get(),
    'preferences.set': (wanted) => {
      const saved = preferences.set(wanted)
      nativeTheme.themeSource = saved.theme
      return saved
    },
  }
}
