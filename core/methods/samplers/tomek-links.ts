import { SCALE } from '../neighbours/metric'
import { citing } from '../bibliography/works'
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
  ...citing('tomek1976links'),
  revision: 1,
  pairs: { among: 'allRows' },
  parameters: { classes: CLASSES, scale: SCALE },
  resample: (data, settings, context) => clean(data, settings, context, removeLinks),
}
