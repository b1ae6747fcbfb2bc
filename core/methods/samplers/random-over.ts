import { citing } from '../bibliography/works'
import { withCopies } from './assemble'
import type { Sampler } from './sampler'
import { growthTargets, RATIO } from './targets'

export const randomOver: Sampler<{ ratio: number }> = {
  id: 'random-over',
  label: 'Random over-sampling',
  summary: 'Adds copies of minority rows, drawn at random with replacement.',
  ...citing('batista2004'),
  revision: 1,
  parameters: { ratio: RATIO },
  resample(data, { ratio }, context) {
    const copies = growthTargets(data, ratio, context).map(({ rows, size }) =>
      new Int32Array(size - rows.length).map(() => rows[context.random.below(rows.length)]),
    )
    return withCopies(data, copies)
  },
}
