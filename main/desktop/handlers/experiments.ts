import type { experimentCalls } from '#core/api/calls/experiments'
import type { Handlers, Services } from '../dispatch'

export function experimentHandlers({
  engine,
  dialogs,
}: Services): Handlers<typeof experimentCalls> {
  const { experiments, history, opener, scheduler } = engine
  return {
    'experiments.check': (plan) => experiments.check(plan),
    'experiments.start': (plan) => experiments.start(plan),
    'experiments.resume': ({ id }) => experiments.resume(id),
    'experiments.cancel': ({ id }) => scheduler.cancel(id),
    'experiments.interrupted': () => scheduler.interrupted(),
    'experiments.progress': () => scheduler.progress(),
    'experiments.list': () => history.list(),
    'experiments.changes': ({ id }) => experiments.changes(id),
    'experiments.footprint': ({ id }) => experiments.footprint(id),
    'experiments.annotate': ({ id, name, note }) => experiments.annotate(id, name, note),
    'experiments.asPreset': ({ id }) => experiments.asPreset(id),
    'experiments.remove': ({ id }) => experiments.remove(id),

    'experiments.importFiles': async () => {
      const paths = await dialogs.open('experiments')
      return paths && opener.openExperiments(paths)
    },
    'experiments.exportFile': ({ id }) =>
      dialogs.save(experiments.get(id).name, 'ballast', (path) =>
        engine.run('merge.writeExperiment', { id, path }, 'the experiment'),
      ),
    'experiments.exportFolds': ({ id, suggestedName, side }) =>
      dialogs.save(suggestedName, 'csv', (path) =>
        engine.run('results.saveCsv', { id, what: 'folds', side, path }, 'the folds'),
      ),
    'experiments.importScores': ({ id, replace }) =>
      dialogs.pick('scores', (path) => experiments.importScores(id, path, replace)),
    'experiments.removeImported': ({ id, name }) => experiments.removeImported(id, [name]),
  }
}
