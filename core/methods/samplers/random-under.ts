import { shuffle } from '#core/base/random'
import { citing } from '../bibliography/works'
import { withoutRows } from './assemble'
import type { Sampler } from './sampler'
import { RATIO, shrinkTargets } from './targets'

export const randomUnder: Sampler<{ ratio: number }> = {
  id: 'random-under',
  label: 'Random under-sampling',
  summary: 'Keeps a random sample of the majority rows, drawn without replacement.',
  ...citing('batista2004'),
  revision: 1,
  thins: true,
  parameters: { ratio: RATIO },
  resample(data, { ratio }, context) {
    const dropped = shrinkTargets(data, ratio, context).map(({ rows, size }) =>
      shuffle(rows, context.random, size).subarray(size),
    )
    return withoutRows(data, dropped)
  },
}
