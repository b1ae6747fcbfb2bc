import { citing } from '../bibliography/works'
import { clean } from './cleaning/cleaner'
import { editParameters, Editor, type EditSettings } from './cleaning/editor'
import type { Sampler } from './sampler'

export const enn: Sampler<EditSettings> = {
  id: 'enn',
  label: 'Edited nearest neighbours',
  summary: 'Removes the majority rows whose nearest neighbours disagree with their class.',
  ...citing('wilson1972'),
  revision: 1,
  pairs: { among: 'allRows' },
  parameters: editParameters,
  resample(data, settings, context) {
    return clean(data, settings, context, (cleaning, removed) => {
      const editor = new Editor(cleaning, removed, settings)
      editor.remove(editor.outvoted(cleaning.targets))
    })
  },
}
