import { SCALE } from '../neighbours/metric'
import { CLASSES } from './cleaning/class-choice'
import { clean, type CleanerSettings } from './cleaning/cleaner'
import { removeLinks } from './cleaning/links'
import type { Sampler } from './sampler'

export const tomekLinks: Sampler<CleanerSettings> = {
  id: 'tomek-links',
  label: 'Tomek links',
  summary:
    'Finds the pairs of rows of different classes that are each other’s nearest neighbour, and ' +
    'removes the majority row of each pair, or both.',
  references: [
    {
      key: 'tomek1976links',
      kind: 'article',
      authors: ['Tomek, I.'],
      year: 1976,
      title: 'Two modifications of CNN',
      venue: 'IEEE Transactions on Systems, Man, and Cybernetics',
      volume: 'SMC-6',
      number: '11',
      pages: '769–772',
    },
  ],
  revision: 1,
  type: 'cleaning',
  deterministic: true,
  pairs: { among: 'allRows' },
  parameters: { classes: CLASSES, scale: SCALE },
  resample: (data, settings, context) => clean(data, settings, context, removeLinks),
}
