import { describe, expect, it } from 'vitest'
import { InputError } from '#core/base/errors'
import { readTextTable } from '#core/read/text-table'
import { TERMINAL } from '#core/base/voice'
import { scorePredictions } from '#core/analysis/predictions/file'
import type { ScoringOptions } from '#core/analysis/predictions/sides'
import { wordFinding } from '#core/report/wording/findings'

/** Scores a file whose lines are separated by "|". */
function score(text: string, options: Partial<ScoringOptions> = {}) {
  const file = { name: 'p.csv', bytes: new TextEncoder().encode(text.replaceAll('|', '\n')) }
  const [result] = scorePredictions(file.name, readTextTable(file), {
    ibaAlpha: 0.1,
    ...options,
  }).results
  return { ...result, notes: result.notes.map((note) => wordFinding(note, TERMINAL)) }
}

const containing = (...parts: string[]) => parts.map((part) => expect.stringContaining(part))
const PETS = 'actual,score_cat,score_dog,score_fox|cat,.7,.2,.1|dog,.1,.6,.3|fox,.2,.5,.3'

describe('scoring predictions of more than two classes', () => {
  it('predicts the highest score, and counts a class that is never predicted as precision 0', () => {
    expect(score(PETS)).toMatchObject({
      positive: null,
      classes: ['cat', 'dog', 'fox'],
      confusion: [
        [1, 0, 0],
        [0, 1, 0],
        [0, 1, 0],
      ],
      // Of the six ordered pairs only fox against dog is not won: it ties.
      metrics: { precision: 0.5, gMean: 0, auc: expect.closeTo(5.5 / 6, 12) },
      perClass: [1, 0.5, null].map((precision) => ({ rows: 1, metrics: { precision } })),
      notes: containing('precision 0: "fox"'),
    })
  })

  it('scores labels alone, whatever their text', () => {
    const text = 'actual,predicted|__proto__,__proto__|b,b|b,c|c,c'
    expect(score(text)).toMatchObject({
      classes: ['__proto__', 'b', 'c'],
      metrics: { accuracy: 0.75, gMean: expect.closeTo(Math.cbrt(0.5), 12), auc: null },
      notes: containing('"score_LABEL"'),
    })
  })

  it('lets `predicted` decide, matches numbers, and skips what belongs to other data sets', () => {
    const header = 'actual,predicted,score,score_x,score_3.0,score_2.0,score_1.0'
    expect(score(`${header}|1,1,,,0,0,1|2,1.0,,,0,1,0|3,3,,,1,0,0`)).toMatchObject({
      classes: ['3', '2', '1'],
      metrics: { accuracy: 2 / 3, auc: 1, brier: 0 },
    })
  })

  it('leaves undefined what needs a class that has no rows', () => {
    expect(score('actual,score_a,score_b,score_c|a,1,0,0|b,0,1,0|b,0,0,1')).toMatchObject({
      metrics: { recall: null, gMean: null, auc: null, balancedAccuracy: 0.75, accuracy: 2 / 3 },
      notes: containing('No tested row is of the class "c"'),
    })
  })

  it('says when the scores are not probabilities', () => {
    expect(score(PETS.replace('.7', '7'))).toMatchObject({ metrics: { brier: null } })
    expect(score(PETS.replace('.7', '.9')).notes.at(-1)).toContain('do not add up to 1')
  })

  it('sets a class against the rest by its own scores, not by `score`', () => {
    const text =
      'actual,predicted,score,score_a,score_b,score_c|a,a,1,1,0,0|b,b,0,0,1,0|c,c,0,0,0,1'
    expect(score(text, { positive: 'b' })).toMatchObject({ positive: 'b', metrics: { auc: 1 } })
  })

  it('keeps a two-class file two-class, whatever other scores it has', () => {
    const text = 'actual,score,score_x,score_y,score_z|a,.9,low,1,1|b,.1,,1,1|b,.2,1,1,1'
    expect(score(text)).toEqual(score('actual,score|a,.9|b,.1|b,.2'))
  })

  it.each<[string, Partial<ScoringOptions>, string]>([
    [PETS, { threshold: 0.5 }, 'a threshold cannot decide'],
    [`${PETS}|owl,.2,.5,.3`, {}, 'no scores under "score_owl"'],
    [`${PETS}|cat,.2,,.3`, {}, 'line 5: "score_dog" is missing'],
    [`${PETS}|cat,.2,high,.3`, {}, 'line 5: the score "high"'],
    [PETS.replace('score_dog', 'score_cat'), {}, '"score_cat" more than once'],
    ['actual,predicted|a,1|b,2|c,3', {}, 'same labels in both columns'],
  ])('refuses %s with %o', (text, options, message) => {
    expect(() => score(text, options)).toThrow(InputError)
    expect(() => score(text, options)).toThrow(message)
  })
})
