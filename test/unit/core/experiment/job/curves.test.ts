import fc from 'fast-check'
import { expect, it } from 'vitest'
import { traceCurves } from '#core/experiment/job/curves'
import type { Stages } from '#core/methods/learners/learner'
import { labelled, numeric, times } from '../../../../support/made-up-data'

const stagesOf = (scores: number[]): Stages => ({
  trainingLoss: new Float64Array(1),
  rounds: 0,
  replay: (_features, _labels, visit) =>
    visit({ rawScores: Float32Array.from(scores), classShares: () => new Float64Array() }, 0),
})

it('judges a round as counting every pair and every row would, ties included', () => {
  const score = fc.oneof(
    fc.constantFrom(0, -0, 1, -1),
    fc.float({ min: -30, max: 30, noNaN: true }),
  )
  const rows = fc.array(fc.tuple(score, fc.nat(1)), { minLength: 1, maxLength: 80, size: 'max' })
  const property = fc.property(rows, (given) => {
    const scores = given.map(([own]) => own)
    const test = labelled(
      [numeric(scores)],
      given.map(([, label]) => label),
    )
    const [negatives, positives] = [0, 1].map((label) =>
      scores.filter((_, row) => test.labels[row] === label),
    )
    const wins = positives.flatMap((p) => negatives.map((n) => (p === n ? 0.5 : Number(p > n))))
    const recall = positives.filter((own) => own > 0).length / positives.length
    const specificity = negatives.filter((own) => own <= 0).length / negatives.length

    const curves = traceCurves(stagesOf(scores), { ...test, classes: ['no', 'yes'] }, 0.5)
    expect(curves.heldOutAuc[0]).toBe(Math.fround(wins.reduce((a, b) => a + b, 0) / wins.length))
    expect(curves.heldOutGMean[0]).toBe(Math.fround(Math.sqrt(recall * specificity)))
  })
  fc.assert(property, { seed: 1, numRuns: 300 })
})

// The smaller class is searched sixteen keys at a time, and sorted another way from 1,024 rows on.
it.each([15, 16, 255, 256, 257, 1023, 1024, 4095, 4096, 4097])(
  'counts the pairs that %i rare rows win',
  (rare) => {
    const scores = times(2 * rare + 3, (row) => ((row * 7919) % 3001) / 8 - 100)
    const labels = scores.map((_, row) => Number(row < rare))
    let wins = 0
    for (let positive = 0; positive < rare; positive++) {
      for (let negative = rare; negative < scores.length; negative++) {
        wins += (1 + Math.sign(scores[positive] - scores[negative])) / 2
      }
    }
    const curves = traceCurves(stagesOf(scores), labelled([numeric(scores)], labels), 0.5)
    expect(curves.heldOutAuc[0]).toBe(Math.fround(wins / (rare * (rare + 3))))
  },
)
