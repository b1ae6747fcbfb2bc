import { BACKGROUND_TASKS } from '#core/api/background-tasks'
import { type ModelAnswers } from '#core/api/calls/models'
import { InputError } from '#core/base/errors'
import type { ScoredRows } from '#core/analysis/model/predictions'
import { previewScores, shownModel } from '#core/report/model/preview'
import { checkTarget } from '#engine/files/files'
import { fittableCell } from '#engine/services/own-cell'
import { datasetName } from '#engine/files/sources'
import type { HandlersOf, Services } from './services'

export function modelHandlers(services: Services): HandlersOf<ModelAnswers> {
  const { engine, dialogs, databasePath, version, chosen } = services
  /** Kept so that what is saved is what was shown. */
  let last: { model: string; rows: string; scored: ScoredRows } | undefined

  return {
    'models.train': async ({ id, ...choice }) => {
      const experiment = engine.stored(id)
      const { dataset, method } = fittableCell(experiment, choice)
      const { seed, validation } = experiment.preset
      const training = { source: dataset, method, seed, validation, ballastVersion: version }
      let shown: ModelAnswers['models.train'] = null
      await dialogs.save(`${dataset.name}-${method.name}`, 'ballast-model', async (out) => {
        checkTarget(out)
        const input = { databasePath, snapshot: dataset.snapshot, training, out }
        const cards = await engine.background.run(BACKGROUND_TASKS.training, 'trainModel', [input])
        if (!cards) return
        chosen.model = out
        shown = shownModel(out, cards[0])
      })
      return shown
    },
    'models.importance': ({ id, options, ...choice }) =>
      engine.reruns.importance(id, choice, options),
    'models.open': async () => {
      const [path] = (await dialogs.open('model')) ?? []
      if (path === undefined) return null
      const card = await engine.ask('openModel', { path }, 'the model')
      chosen.model = path
      return shownModel(path, card)
    },
    'models.chooseRows': async () => {
      const [path] = (await dialogs.open('newRows')) ?? []
      if (path === undefined) return null
      const { sheets } = await engine.ask('peek', { path }, datasetName(path))
      chosen.rows = path
      return { path, sheets }
    },
    'models.score': async ({ options }) => {
      const { model, rows } = chosen
      if (!model || !rows) throw new InputError('Choose a model and a file to score.')
      last = undefined
      const input = { model, rows: { ...options, path: rows } }
      const answers = await engine.background.run(BACKGROUND_TASKS.scoring, 'scoreFile', [input])
      if (!answers) return null
      const [{ card, scored }] = answers
      last = { model, rows, scored }
      return previewScores(shownModel(model, card), scored)
    },
    'models.saveScores': () => {
      if (!last) throw new InputError('Score a file first.')
      const { model, rows, scored } = last
      return dialogs.save(`${datasetName(rows)}-predictions`, 'csv', (out) => {
        checkTarget(out, [model, rows])
        return engine.ask('writePredictions', { scored, out }, 'the scores')
      })
    },
  }
}
