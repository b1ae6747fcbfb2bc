import { withCopies } from './assemble'
import type { Sampler } from './sampler'
import { growthTargets, RATIO } from './targets'

export const randomOver: Sampler<{ ratio: number }> = {
  id: 'random-over',
  label: 'Random over-sampling',
  inText: 'random over-sampling',
  summary: 'Adds copies of minority rows, drawn at random with replacement.',
  references: [
    {
      key: 'batista2004',
      kind: 'article',
      authors: ['Batista, G. E. A. P. A.', 'Prati, R. C.', 'Monard, M. C.'],
      year: 2004,
      title:
        'A study of the behavior of several methods for balancing machine learning training data',
      venue: 'ACM SIGKDD Explorations Newsletter',
      volume: '6',
      number: '1',
      pages: '20–29',
    },
  ],
  revision: 1,
  family: 'over-sampling',
  parameters: { ratio: RATIO },
  resample(data, { ratio }, context) {
    const copies = growthTargets(data, ratio, context).map(({ rows, size }) =>
      new Int32Array(size - rows.length).map(() => rows[context.random.below(rows.length)]),
    )
    return withCopies(data, copies)
  },
}
