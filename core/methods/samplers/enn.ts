import { clean } from './cleaning/cleaner'
import { editParameters, Editor, type EditSettings } from './cleaning/editor'
import type { Sampler } from './sampler'

export const enn: Sampler<EditSettings> = {
  id: 'enn',
  label: 'Edited nearest neighbours',
  inText: 'edited nearest neighbours',
  summary: 'Removes the majority rows whose nearest neighbours disagree with their class.',
  references: [
    {
      key: 'wilson1972',
      kind: 'article',
      authors: ['Wilson, D. L.'],
      year: 1972,
      title: 'Asymptotic properties of nearest neighbor rules using edited data',
      venue: 'IEEE Transactions on Systems, Man, and Cybernetics',
      volume: 'SMC-2',
      number: '3',
      pages: '408–421',
    },
  ],
  revision: 1,
  family: 'cleaning',
  deterministic: true,
  pairs: { among: 'allRows' },
  parameters: editParameters,
  resample(data, settings, context) {
    return clean(data, settings, context, (cleaning, removed) => {
      const editor = new Editor(cleaning, removed, settings)
      editor.remove(editor.outvoted(cleaning.targets))
    })
  },
}
