import { basename } from 'node:path'
import { openScores } from '#core/analysis/score-tables/read-scores'
import type { resultCalls } from '#core/api/calls/results'
import { readBytes } from '#engine/index'
import type { Handlers, Services } from '../dispatch'

export function resultHandlers({ engine, dialogs }: Services): Handlers<typeof resultCalls> {
  const { experiments, history, reruns } = engine
  return {
    'experiments.results': ({ id, lens }) => history.packedResults(id, lens),
    'experiments.view': ({ id }) => experiments.view(id),
    'experiments.setView': ({ id, view }) => experiments.setView(id, view),
    'experiments.exportScores': ({ suggestedName, ...chosen }) =>
      dialogs.save(suggestedName, 'csv', (path) =>
        engine.run('results.saveCsv', { ...chosen, what: 'scores', path }, 'the scores'),
      ),
    'experiments.curves': ({ id, dataset }) => history.curves(id, dataset),
    'experiments.importance': ({ id, dataset, method }) => history.importance(id, dataset, method),
    'exploration.scores': (cell) => engine.run('results.sortedScores', cell, 'the scores'),
    'figures.build': (request) => engine.run('figures.build', request),
    'compare.openTable': () =>
      dialogs.pick('table', (path) => openScores({ name: basename(path), bytes: readBytes(path) })),

    'diagnostics.leakage': async ({ id, dataset, methods }) =>
      reruns.leakage(await history.results(id), { datasets: [dataset], methods }),
    'diagnostics.hardness': async ({ id, ...request }) =>
      reruns.hardness(await history.results(id), request),
    'diagnostics.misclassified': (request) =>
      engine.run('diagnostics.misclassified', request, 'the scores'),
  }
}
