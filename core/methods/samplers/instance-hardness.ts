import { defaultSettings } from '#core/base/declaration'
import type { FitContext } from '../fit-context'
import { shuffle, type Random } from '#core/base/random'
import { takeColumns, takeFloats } from '#core/data/columns'
import { classCounts, takeRows, type LabelledRows } from '#core/data/rows'
import { crossValidation } from '#core/data/splitters/inner'
import { randomForest } from '../learners/random-forest'
import { withoutRows } from './assemble'
import type { Sampler } from './sampler'
import { RATIO, shrinkTargets } from './targets'

type HardnessSettings = { ratio: number; folds: number; trees: number }

/** The score that each row's own class gets from a forest that was not trained on the row. NaN for a row that no fold tests. */
function heldOutScores(
  data: LabelledRows,
  { folds, trees }: HardnessSettings,
  context: FitContext,
): Float64Array {
  const { features, labels, classes } = data
  const settings = { ...defaultSettings(randomForest), trees }
  const scores = new Float64Array(labels.length).fill(NaN)
  for (const { training, test } of crossValidation(data, folds, context.random)) {
    const seen = takeRows(data, training)
    const counts = classCounts(seen)
    if (features.length === 0 || counts.includes(training.length)) {
      // There is nothing for a forest to learn, and it would answer with the classes' shares.
      for (const row of test) scores[row] = counts[labels[row]] / training.length
      continue
    }
    const shares = randomForest.fit(seen, settings, context).predict(takeColumns(features, test))
    test.forEach((row, index) => (scores[row] = shares[index * classes.length + labels[row]]))
  }
  return scores
}

/** The earliest rows of a time series have no score, and lose their share by lot. */
function hardest(
  rows: Int32Array,
  scores: Float64Array,
  count: number,
  random: Random,
): Int32Array {
  const unscored = rows.filter((row) => Number.isNaN(scores[row]))
  const byLot = Math.round((count * unscored.length) / rows.length)
  // NaN is sorted last, and no score is below it.
  const lowestKept = takeFloats(scores, rows).sort()[count - byLot]
  const hard = rows.filter((row) => scores[row] < lowestKept)
  return Int32Array.from([...hard, ...shuffle(unscored, random, byLot).subarray(0, byLot)])
}

export const instanceHardness: Sampler<HardnessSettings> = {
  id: 'instance-hardness',
  label: 'Instance hardness threshold',
  inText: 'instance hardness threshold',
  summary:
    'Keeps the majority rows that a cross-validated random forest is surest of. Rows that tie ' +
    'with the last one kept stay too, so more may be left than the ratio asks for.',
  references: [
    {
      key: 'smith2014',
      kind: 'article',
      authors: ['Smith, M. R.', 'Martinez, T.', 'Giraud-Carrier, C.'],
      year: 2014,
      title: 'An instance level analysis of data complexity',
      venue: 'Machine Learning',
      volume: '95',
      number: '2',
      pages: '225–256',
    },
  ],
  revision: 2,
  family: 'under-sampling',
  mayMissRatio: () => true,
  crossValidates: true,
  parameters: {
    ratio: RATIO,
    folds: {
      label: 'Inner folds',
      help: 'The training rows are split into this many folds, each scored by a forest on the rest.',
      default: 5,
      range: { min: 2, max: 100, integer: true },
      phrases: { '#': '# inner folds' },
    },
    trees: randomForest.parameters.trees,
  },
  resample(data, settings, context) {
    const targets = shrinkTargets(data, settings.ratio, context)
    if (targets.length === 0) return withoutRows(data, [])
    const scores = heldOutScores(data, settings, context)
    const dropped = targets.map(({ rows, size }) => {
      const hard = hardest(rows, scores, rows.length - size, context.random)
      if (rows.length - hard.length > size) {
        context.note({ code: 'hardness-tie' })
      }
      return hard
    })
    return withoutRows(data, dropped)
  },
}
