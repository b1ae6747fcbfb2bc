import type { StorageAnswers } from '#core/api/calls/storage'
import type { HandlersOf, Services } from './services'

export function storageHandlers({ engine, dialogs }: Services): HandlersOf<StorageAnswers> {
  const { datasets, experiments, opener } = engine
  return {
    'storage.notices': () => engine.notices,
    'datasets.changes': () => datasets.changes(),
    'datasets.reread': ({ id, options }) => opener.reread(id, options),
    'datasets.locate': async ({ id }) => {
      const paths = await dialogs.open('moved')
      return paths && opener.relocate(id, paths[0])
    },
    'datasets.footprint': ({ id }) => datasets.footprint(id),
    'experiments.changes': ({ id }) => experiments.changes(id),
    'experiments.footprint': ({ id }) => experiments.footprint(id),
  }
}
