import { indices } from '#core/base/math'
import { SCALE } from '../neighbours/metric'
import { neighboursAmong } from '../neighbours/search'
import { citing } from '../bibliography/works'
import type { Sampler } from './sampler'
import {
  growClasses,
  K,
  strangersAround,
  usableNeighbours,
  type SmoteSettings,
} from './smote-family'
import { RATIO } from './targets'

export const adasyn: Sampler<SmoteSettings> = {
  id: 'adasyn',
  label: 'ADASYN',
  summary:
    'SMOTE in which a minority row seeds new rows in proportion to how many of its k nearest ' +
    'neighbours are of other classes.',
  ...citing('he2008'),
  revision: 1,
  pairs: { among: 'minorityAndAll' },
  parameters: { ratio: RATIO, k: K, scale: SCALE },
  resample(data, settings, context) {
    const everyRow = indices(data.labels.length)
    return growClasses(data, settings, context, ({ label, rows }, points) => {
      const around = neighboursAmong(
        points,
        everyRow,
        rows,
        Math.min(settings.k, everyRow.length - 1),
      )
      const shares = strangersAround(data.labels, rows, around)
      if (shares.every((columnsOutOfRange) => columnsOutOfRange === 0)) {
        context.note({ code: 'adasyn-no-border', label: data.classes[label] })
        return undefined
      }
      const k = usableNeighbours('k', settings.k, rows.length, context)
      return { rows, shares, neighbours: neighboursAmong(points, rows, rows, k) }
    })
  },
}
