import type { ScoredRows } from '#core/analysis/model/predictions'
import { BACKGROUND_TASKS } from '#core/api/background-tasks'
import type { modelCalls } from '#core/api/calls/models'
import { InputError } from '#core/base/errors'
import { previewScores, shownModel, type ShownModel } from '#core/report/model/preview'
import { checkOutput, datasetName } from '#engine/index'
import type { Handlers, Services } from '../dispatch'

export function modelHandlers({
  engine,
  dialogs,
  chosen,
  openModel,
}: Services): Handlers<typeof modelCalls> {
  const { background, reruns } = engine
  /** Kept so that what is saved is what was shown. */
  let last: { model: string; rows: string; scored: ScoredRows } | undefined
  return {
    'models.train': async ({ id, ...choice }) => {
      const { dataset, method } = reruns.cell(id, choice)
      let shown: ShownModel | null = null
      await dialogs.save(`${dataset.name}-${method.name}`, 'ballast-model', async (out) => {
        const card = await reruns.train(id, choice, out)
        if (!card) return
        chosen.model = out
        shown = shownModel(out, card)
      })
      return shown
    },
    'models.importance': ({ id, options, ...choice }) => reruns.importance(id, choice, options),
    'models.open': () => dialogs.pick('model', openModel),
    'models.chooseRows': () =>
      dialogs.pick('newRows', async (path) => {
        const { sheets } = await engine.run('reading.peek', { path }, datasetName(path))
        chosen.rows = path
        return { path, sheets }
      }),
    'models.score': async ({ options }) => {
      const { model, rows } = chosen
      if (!model || !rows) throw new InputError('Choose a model and a file to score.')
      last = undefined
      const input = { model, path: rows, options }
      const answers = await background.run(BACKGROUND_TASKS.scoring, 'models.score', [input])
      if (!answers) return null
      const [{ card, scored }] = answers
      last = { model, rows, scored }
      return previewScores(shownModel(model, card), scored)
    },
    'models.saveScores': () => {
      if (!last) throw new InputError('Score a file first.')
      const { model, rows, scored } = last
      return dialogs.save(`${datasetName(rows)}-predictions`, 'csv', (out) => {
        checkOutput(out, { inputs: [model, rows] })
        return engine.run('models.saveScores', { scored, out }, 'the scores')
      })
    },
  }
}
