import type { DatasetAnswers } from '#core/api/calls/datasets'
import { EXAMPLE_REFERENCES } from '#engine/files/sources'
import type { HandlersOf, Services } from './services'

export function datasetHandlers({
  engine,
  dialogs,
  openPaths,
}: Services): HandlersOf<DatasetAnswers> {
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
    'datasets.detail': ({ id }) => datasets.detail(id),
    'datasets.remove': ({ id }) => void datasets.remove(id),
    'datasets.profile': ({ id }) => datasets.profile(id),
    'datasets.distributions': ({ id, first, count }) => datasets.distributions(id, first, count),
    'datasets.projection': ({ id, samplers }) => datasets.projection(id, samplers),
    'datasets.saveResampled': ({ id, samplers, suggestedName, extension }) =>
      dialogs.save(suggestedName, extension, (path) => datasets.saveResampled(id, samplers, path)),

    'imports.edit': ({ id }) => opener.edit(id),
    'imports.pickTest': async ({ ticket }) => {
      const [test] = (await dialogs.open('test')) ?? []
      if (test === undefined) return null
      opener.setTest(ticket, test)
      return { test }
    },
    'imports.removeTest': ({ ticket }) => void opener.setTest(ticket, undefined),
    'imports.preview': ({ ticket, options }) => opener.preview(ticket, options),
    'imports.confirm': ({ ticket, options }) => opener.confirm(ticket, options),
    'imports.discard': ({ ticket }) => void opener.discard(ticket),
  }
}
