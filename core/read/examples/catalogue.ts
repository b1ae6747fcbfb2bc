import type { Dataset } from '#core/data/dataset'
import type { Recipe } from './synthetic'

export interface Example {
  id: string
  name: string
  origin: 'synthetic' | 'example'
  description: string
  /** Code and data are imported only now, so that listing the examples costs no start-up time. */
  load(): Promise<Dataset>
}

function synthetic(id: string, description: string, recipe: Recipe): Example {
  return {
    id,
    name: id,
    origin: 'synthetic',
    description,
    load: async () => (await import('./synthetic')).generate(id, recipe),
  }
}

export const EXAMPLES: Example[] = [
  synthetic(
    'synthetic-ir10-separate',
    'Generated: 1,650 rows, one in 11 positive. The positive rows form two clusters at the edge of a large, easy majority.',
    {
      numericColumns: 6,
      majority: [{ rows: 1500, centre: [], spread: 1 }],
      minority: [
        { rows: 100, centre: [2.2, 1.8, 1, 0], spread: 0.8 },
        { rows: 50, centre: [-2, 0, 1.8, -1.6], spread: 0.7 },
      ],
    },
  ),
  synthetic(
    'synthetic-ir30-overlap',
    'Generated: 2,790 rows, one in 31 positive. The classes overlap, and a few positive rows are strays that look like any negative one.',
    {
      numericColumns: 8,
      majority: [{ rows: 2700, centre: [], spread: 1 }],
      minority: [
        { rows: 55, centre: [1.6, 1.4, -1.1, 0.6], spread: 0.7 },
        { rows: 25, centre: [-1.4, 1.3, 0, -1.6], spread: 0.5 },
        { rows: 10, centre: [], spread: 1 },
      ],
    },
  ),
  synthetic(
    'synthetic-ir5-mixed',
    'Generated: 1,200 rows, one in 6 positive. It has a nominal column, one cell in 20 is missing, and the classes alternate like the squares of a chessboard.',
    {
      numericColumns: 5,
      categories: ['north', 'east', 'south', 'west'],
      missingShare: 0.05,
      majority: [
        { rows: 500, centre: [1, 1], spread: 1 },
        { rows: 500, centre: [-1, -1], spread: 1 },
      ],
      minority: [
        { rows: 120, centre: [1.2, -1.2, 0.8], spread: 0.8, categoryWeights: [6, 1, 2, 1] },
        { rows: 80, centre: [-1.2, 1.2, 0.8], spread: 0.8, categoryWeights: [1, 1, 7, 1] },
      ],
    },
  ),
  {
    id: 'birdstrikes',
    name: 'birdstrikes',
    origin: 'example',
    description:
      'Real: 10,000 wildlife strikes on aircraft, reported to the US Federal Aviation Administration. About one in nine did damage. Most columns are nominal.',
    load: async () => (await import('./birdstrikes')).loadBirdstrikes(),
  },
]
