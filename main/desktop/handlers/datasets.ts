import type { datasetCalls } from '#core/api/calls/datasets'
import { parseSampler } from '#core/experiment/preset/parse'
import type { Step } from '#core/experiment/preset/types'
import { DEFAULT_SEED } from '#core/experiment/preset/validation'
import { EXAMPLE_REFERENCES } from '#core/read/examples/addresses'
import type { Handlers, Services } from '../dispatch'

const stepsOf = (given: unknown[]): Step[] => given.map((step) => parseSampler(step, 'The sampler'))

export function datasetHandlers({
  engine,
  dialogs,
  openPaths,
}: Services): Handlers<typeof datasetCalls> {
  const { datasets, opener, presets } = engine
  return {
    'datasets.list': () => datasets.list(),
    'datasets.pick': async ({ kind }) => {
      const paths = await dialogs.open(kind)
      return paths && openPaths(paths)
    },
    'datasets.openDropped': ({ paths }) => openPaths(paths),
    'datasets.openOfPreset': ({ name, side }) => opener.openPreset(presets.get(name).preset, side),
    'datasets.addExamples': () => opener.open(EXAMPLE_REFERENCES, 'data'),
    'datasets.update': ({ id, options }) => datasets.update(id, options),
    'datasets.remove': ({ id }) => datasets.remove(id),
    'datasets.changes': () => datasets.changes(),
    'datasets.reread': ({ id, options }) => opener.reread(id, options),
    'datasets.locate': ({ id }) => dialogs.pick('moved', (path) => opener.relocate(id, path)),
    'datasets.removal': ({ ids }) => datasets.removal(ids),
    'datasets.duplicate': ({ id }) => datasets.duplicate(id),
    'datasets.rename': ({ names }) => datasets.rename(names),

    'datasets.detail': ({ id }) => datasets.run(id, 'datasets.detail', {}),
    'datasets.rows': ({ id, ...page }) => datasets.run(id, 'datasets.rows', page),
    'datasets.profile': ({ id }) => datasets.profile(id),
    'datasets.distributions': ({ id, ...page }) => datasets.run(id, 'datasets.distributions', page),
    'datasets.projection': ({ id, samplers }) =>
      datasets.run(id, 'datasets.projection', { samplers: stepsOf(samplers) }),
    'datasets.saveResampled': ({ id, samplers, suggestedName, extension }) =>
      dialogs.save(suggestedName, extension, (out) => {
        const [{ path: source }] = datasets.stored([id])
        const request = { samplers: stepsOf(samplers), seed: DEFAULT_SEED, out, source }
        return datasets.run(id, 'resampling.saveStored', request)
      }),

    'imports.edit': ({ id }) => opener.edit(id),
    'imports.pickTest': ({ ticket }) =>
      dialogs.pick('test', (test) => {
        opener.setTest(ticket, test)
        return { test }
      }),
    'imports.removeTest': ({ ticket }) => opener.setTest(ticket, undefined),
    'imports.preview': ({ ticket, options }) => opener.preview(ticket, options),
    'imports.confirm': ({ ticket, options }) => opener.confirm(ticket, options),
    'imports.discard': ({ ticket }) => opener.discard(ticket),
  }
}
