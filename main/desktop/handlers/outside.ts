import { basename } from 'node:path'
import type { OutsideAnswers } from '#core/api/calls/outside'
import { openScores } from '#core/analysis/score-tables/read-scores'
import { readBytes } from '#engine/files/files'
import type { HandlersOf, Services } from './services'

export function outsideHandlers({
  engine: { experiments },
  dialogs,
}: Services): HandlersOf<OutsideAnswers> {
  return {
    'experiments.exportFolds': ({ id, suggestedName, side }) =>
      dialogs.save(suggestedName, 'csv', (path) => experiments.exportFolds(id, path, side)),
    'experiments.importScores': async ({ id, replace }) => {
      const paths = await dialogs.open('scores')
      return paths && experiments.importScores(id, paths[0], replace)
    },
    'experiments.removeImported': ({ id, name }) => void experiments.removeImported(id, name),
    'compare.openTable': async () => {
      const paths = await dialogs.open('table')
      if (!paths) return null
      return openScores({ name: basename(paths[0]), bytes: readBytes(paths[0]) })
    },
  }
}
