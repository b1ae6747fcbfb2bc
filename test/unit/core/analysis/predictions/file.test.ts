import { describe, expect, it } from 'vitest'
import { InputError } from '#core/base/errors'
import { readTextTable } from '#core/read/text-table'
import { TERMINAL } from '#core/base/voice'
import { scorePredictions } from '#core/analysis/predictions/file'
import type { ScoringOptions } from '#core/analysis/predictions/sides'
import { wordFinding } from '#core/report/wording/findings'

/** Scores a file whose lines are separated by "|". */
function scoreFile(text: string, options: Partial<ScoringOptions> = {}) {
  const file = { name: 'p.csv', bytes: new TextEncoder().encode(text.replaceAll('|', '\n')) }
  return scorePredictions(file.name, readTextTable(file), { ibaAlpha: 0.1, ...options })
}

function score(...given: Parameters<typeof scoreFile>) {
  const { results, doubts } = scoreFile(...given)
  const notes = results[0].notes.map((note) => wordFinding(note, TERMINAL))
  return { ...results[0], notes, answers: doubts.map(({ answers }) => answers) }
}

const containing = (...parts: string[]) => parts.map((part) => expect.stringContaining(part))
const FRAUD = 'actual,score|fraud,0.9|ok,0.2|ok,0.1'

describe('scoring a file of predictions', () => {
  it('takes the smaller class as positive, not the last in the alphabet', () => {
    expect(score(FRAUD)).toMatchObject({
      positive: 'fraud',
      counts: { tp: 1, fn: 0, fp: 0, tn: 2 },
      metrics: { auc: 1, brier: expect.closeTo(0.02, 12) },
      notes: [],
    })
  })

  it('refuses scores that the predictions show to be the other class’s', () => {
    const text = 'actual,predicted,score|fraud,fraud,0.1|ok,ok,0.8|ok,ok,0.9'
    expect(() => score(text)).toThrow("another class's. Name that class with --positive")
    expect(score(text, { positive: 'ok' }).metrics.auc).toBe(1)
  })

  it('reads the scores as the chosen class’s, and warns when they run against it', () => {
    const result = score(FRAUD, { positive: 'ok' })
    expect(result).toMatchObject({ metrics: { auc: 0 }, notes: containing('below 0.5') })
  })

  it('finds its columns in any order and case, among others', () => {
    expect(score('id, Score ,ACTUAL|7,.9, fraud|8,2e-1,ok|9,0.1,ok')).toEqual(score(FRAUD))
  })

  it('reads decimal commas', () => {
    expect(score('actual;score|fraud;0,9|ok;0,2|ok;0,100')).toEqual(score(FRAUD))
  })

  it('scores labels alone', () => {
    expect(score('actual,predicted|a,a|a,b|b,b|b,b|b,b|b,b', { ibaAlpha: -1 })).toMatchObject({
      counts: { tp: 1, fn: 1, fp: 0, tn: 4 },
      metrics: { iba: 0.75, auc: null, averagePrecision: null, brier: null, logLoss: null },
      notes: containing('Without a "score" column'),
    })
  })

  it('lets `predicted` decide unless a threshold is given, which a score must exceed', () => {
    const both = 'actual,predicted,score|a,a,0.3|b,b,0.2|b,a,0.25'
    expect(score(both).counts).toEqual({ tp: 1, fn: 0, fp: 1, tn: 1 })
    expect(score(both, { threshold: 0.25 }).counts).toEqual({ tp: 1, fn: 0, fp: 0, tn: 2 })
    expect(score(both, { threshold: 0 }).counts).toEqual({ tp: 1, fn: 0, fp: 2, tn: 0 })
  })

  it('matches labels that are the same number', () => {
    const result = score('actual,predicted|+1,1.0|-1,-1.0|-1,1.0', { positive: '1' })
    expect(result).toMatchObject({ positive: '+1', counts: { tp: 1, fn: 0, fp: 1, tn: 1 } })
  })

  it('treats any text as a label', () => {
    const result = score('actual,score|__proto__,1|constructor,0|constructor,0')
    expect(result).toMatchObject({ positive: '__proto__', metrics: { f1: 1 } })
  })

  it('says how it broke a tie', () => {
    const result = score('actual,score|yes,0.9|no,0.1')
    expect(result).toMatchObject({ positive: 'yes', notes: containing('of one size') })
  })

  it('ranks scores that are not probabilities', () => {
    expect(score('actual,score|a,3|b,-2|b,0.4')).toMatchObject({
      metrics: { auc: 1, averagePrecision: 1, brier: null, logLoss: null },
      notes: containing('outside 0 to 1'),
    })
  })

  it('asks for the threshold of scores that are not probabilities', () => {
    const margins = 'actual,score|a,3|b,-2|b,0.4'
    expect(score(margins)).toMatchObject({
      counts: { fp: 1 },
      answers: [[{ threshold: 0 }, { threshold: 0.5 }]],
    })
    expect(score(margins, { threshold: 0.5 })).toMatchObject({ counts: { fp: 0 }, answers: [] })
    expect(score('actual,score|a,80|b,20|b,45').counts).toEqual({ tp: 1, fn: 0, fp: 0, tn: 2 })
  })

  it.each([
    ['1', '0'],
    ['Yes', 'No'],
    ['TRUE', 'FALSE'],
  ])('reads a score as that of %s, also where that is the larger class', (yes, no) => {
    const text = `actual,score|${yes},0.9|${yes},0.8|${yes},0.4|${no},0.1|${no},0.55`
    expect(score(text)).toMatchObject({ positive: yes, metrics: { auc: 5 / 6 }, answers: [] })
    expect(score(text, { positive: no }).metrics.auc).toBeCloseTo(1 / 6, 12)
  })

  it('follows predictions which show that the scores are those of a smaller class 0', () => {
    const file = (third: string) => `actual,predicted,score|1,1,0.1|1,1,0.2|0,${third}`
    for (const third of ['0,0.9', '1,0.3']) {
      expect(score(file(third))).toMatchObject({ positive: '0', metrics: { auc: 1 } })
    }
  })

  it('asks whose the scores are, if nothing says so and they run against the smaller class', () => {
    expect(score('actual,score|fraud,0.1|ok,0.8|ok,0.9')).toMatchObject({
      metrics: { auc: 1 },
      answers: [[{ positive: 'ok' }, { positive: 'fraud' }]],
    })
  })

  it('scores each method on each data set by itself', () => {
    const lines = ['d,good,1,0.9,1', 'd,bad,1,0.1,0', 'd,good,0,0.1,0', 'd,bad,0,0.9,1']
    const text = ['dataset,method,actual,score,predicted', ...lines, 'e,good,x,,x', 'e,good,y,,y']
    expect(scoreFile(text.join('|'))).toMatchObject({
      results: [
        { dataset: 'd', method: 'good', metrics: { auc: 1 } },
        { dataset: 'd', method: 'bad', metrics: { auc: 0 } },
        { dataset: 'e', method: 'good', metrics: { auc: null, accuracy: 1 } },
      ],
      doubts: [],
    })
  })

  it('compares only the rows of one fold of one repeat', () => {
    const text = 'repeat,fold,actual,score|1,1,1,0.2|1,1,0,0.1|1,2,0,0.7|2,1,1,0.9|2,1,0,0.8'
    expect(score(text)).toMatchObject({ metrics: { auc: 1 }, notes: containing('3 folds') })
  })

  it('sets one label against the rest', () => {
    expect(score('actual,predicted|a,a|b,c|c,a|c,d', { positive: 'a' })).toMatchObject({
      counts: { tp: 1, fn: 0, fp: 1, tn: 2 },
      notes: containing('"a" is set against "b", "c", "d"', '"score"'),
    })
  })

  it('works with one label, which may be either class', () => {
    const text = 'actual,score|ok,0.1|ok,0.7'
    expect(score(text, { positive: 'fraud' })).toMatchObject({
      counts: { tp: 0, fn: 0, fp: 1, tn: 1 },
      metrics: { recall: null, specificity: 0.5, auc: null, gMean: null },
      notes: containing('Every actual label is "ok"'),
    })
    expect(score(text)).toMatchObject({
      metrics: { recall: 0.5, specificity: null },
      notes: containing('Every actual label', '"ok" was taken as positive'),
    })
    expect(score('actual,predicted|1,1|1,0').positive).toBe('1')
    expect(score('actual,predicted|ok,ok|ok,fraud').positive).toBe('fraud')
  })

  it.each<[string, Partial<ScoringOptions>, string]>([
    ['truth,score|a,1', {}, 'It has "truth", "score"'],
    ['actual,p|a,1', {}, '"actual" and "predicted"'],
    ['actual,score,Score|a,1,0', {}, '"score" more than once'],
    ['actual,score', {}, 'no rows'],
    ['actual,score|a,1|b,0,5', {}, 'p.csv, line 3: the row has 3 cells'],
    ['actual,score|a,1|b,', {}, 'line 3: "score" is missing'],
    ['actual,score|NA,1|b,0', {}, 'line 2: "actual" is missing'],
    ['actual,score|a,1|b,high', {}, 'line 3: the score "high"'],
    ['actual,score|a,0x10', {}, 'line 2: the score "0x10"'],
    ['actual,score|a,1e999', {}, 'line 2: the score "1e999"'],
    ['actual,score|a,1|b,0|b,0|c,0', {}, 'line 5: "c" is a third label'],
    ['actual,predicted|a,a|b,c|b,b', {}, 'line 3: "c" is a third label'],
    ['actual,predicted|a,1|b,0', { positive: 'a' }, 'same labels in both columns'],
    [FRAUD, { positive: 'frauds' }, 'one of "fraud", "ok"'],
    ['actual,predicted|a,a|b,b', { threshold: 0.3 }, 'no "score" column'],
    [FRAUD, { threshold: NaN }, 'threshold must be'],
    [FRAUD, { ibaAlpha: 3 }, 'from -1 to 1'],
  ])('refuses %s with %o', (text, options, message) => {
    expect(() => score(text, options)).toThrow(InputError)
    expect(() => score(text, options)).toThrow(message)
  })
})
