import { shuffle } from '#core/base/random'
import { withoutRows } from './assemble'
import { randomOver } from './random-over'
import type { Sampler } from './sampler'
import { RATIO, shrinkTargets } from './targets'

export const randomUnder: Sampler<{ ratio: number }> = {
  id: 'random-under',
  label: 'Random under-sampling',
  inText: 'random under-sampling',
  summary: 'Keeps a random sample of the majority rows, drawn without replacement.',
  references: randomOver.references,
  revision: 1,
  family: 'under-sampling',
  thins: true,
  parameters: { ratio: RATIO },
  resample(data, { ratio }, context) {
    const dropped = shrinkTargets(data, ratio, context).map(({ rows, size }) =>
      shuffle(rows, context.random, size).subarray(size),
    )
    return withoutRows(data, dropped)
  },
}
