import { describe, expect, test } from 'vitest'
import type { Answer } from '#core/base/findings/answers'
import { withPositions } from '#core/data/column-positions'
import type { ReadOptions } from '#core/data/options'
import type { Reading } from '#core/data/reading'
import {
  joinWords,
  splitWords,
  withChosenAnswer,
  withRoleColumn,
  withReading,
  withRole,
  withType,
} from '../../../../renderer/data/import/choices'
import { missingSide, withSide } from '../../../../renderer/data/import/sides'

const reading: Reading = {
  format: 'delimited',
  separator: 'comma',
  header: true,
  classFrom: 'option',
  unlabelledRows: 0,
  doubts: [],
}
const chosen: ReadOptions = { class: 2, ignore: [1], positive: 'a', missing: ['-9'] }

describe('reading options', () => {
  test('other columns void the choices of columns and labels', () => {
    const kept = { missing: ['-9'] }
    expect(withReading(chosen, 'separator', 'tab', reading)).toEqual({ ...kept, separator: 'tab' })
    expect(withReading(chosen, 'header', false, reading)).toEqual({ ...kept, header: false })
    expect(withReading({ ...chosen, skip: 2 }, 'sheet', 'B', reading)).toEqual({
      ...kept,
      sheet: 'B',
    })
  })

  test('confirming what was detected, or changing the decimal mark, voids nothing', () => {
    expect(withReading(chosen, 'header', true, reading)).toEqual({ ...chosen, header: true })
    expect(withReading(chosen, 'decimal', 'comma', reading)).toEqual({
      ...chosen,
      decimal: 'comma',
    })
  })

  test('words for a missing cell may hold spaces and commas', () => {
    const words = ['not known', '-9,99', '__proto__']
    expect(splitWords(' not known,, "-9,99" ,__proto__, ')).toEqual(words)
    expect(splitWords(joinWords(words))).toEqual(words)
  })
})

describe('columns', () => {
  test('a column has one role, and a new class column has no positive class yet', () => {
    expect(withRole(chosen, 1, 'keep')).toEqual({ ...chosen, ignore: undefined, keep: [1] })
    expect(withRole(chosen, 1, 'class')).toStrictEqual({ class: 1, missing: ['-9'] })
  })

  test('a role takes the place of the last, leaves the type, and can be left to Ballast', () => {
    const grouped = withRole({ keep: [1, 3], group: 4, nominal: [1] }, 1, 'group')
    expect(grouped).toStrictEqual({ keep: [3], group: 1, nominal: [1] })
    expect(withRole(grouped, 1, 'time')).toStrictEqual({ keep: [3], time: 1, nominal: [1] })
    expect(withRole(grouped, 1, 'ignore')).toStrictEqual({ keep: [3], ignore: [1] })
    expect(withRole(grouped, 1, undefined)).toStrictEqual({ keep: [3], nominal: [1] })
    expect(withType(grouped, 1, 'numeric')).toStrictEqual({ keep: [3], group: 1, numeric: [1] })
  })

  test('"none" can be set and taken back', () => {
    const none = withRoleColumn({ group: 1, keep: [2] }, 'group', 'none')
    expect(none).toStrictEqual({ group: 'none', keep: [2] })
    expect(withRoleColumn(none, 'group', undefined)).toStrictEqual({ keep: [2] })
    expect(withRoleColumn(none, 'group', 2)).toStrictEqual({ group: 2 })
  })

  test('other columns void every role', () => {
    const roles = { id: [1], keep: [2], group: 3, time: 'none', fold: 5 }
    expect(withReading(roles, 'separator', 'tab', reading)).toStrictEqual({ separator: 'tab' })
  })

  test('an answer voids what its control would, unless it confirms what was read', () => {
    const summary = { reading, className: 'y', classColumn: 2 }
    const answered = (answer: Answer) => withChosenAnswer(chosen, answer, summary)
    expect(answered({ header: false })).toStrictEqual({ header: false, missing: ['-9'] })
    expect(answered({ header: true })).toStrictEqual({ ...chosen, header: true })
    expect(answered({ class: 1 })).toStrictEqual({ class: 1, missing: ['-9'] })
    expect(answered({ class: 'y' })).toStrictEqual({ ...chosen, class: 'y' })
    expect(answered({ ignore: [3] })).toStrictEqual({ ...chosen, ignore: [1, 3] })
  })

  test('a name becomes a position, and wins over a number that it looks like', () => {
    const named = { class: 'constructor', ignore: ['3', '2', 'gone', 1], group: 'none', time: 'x' }
    expect(withPositions(named, ['3', 'x', 'constructor'])).toStrictEqual({
      class: 3,
      ignore: [1, 2, 'gone'],
      group: 'none',
      time: 2,
    })
  })
})

describe('sides', () => {
  const labels = ['a', 'b', 'c', 'd']

  test('a first positive label is set against the rest', () => {
    const one = withSide({}, labels, ['b'], 'positive')
    expect(one).toStrictEqual({ positive: ['b'] })
    expect(withSide(one, labels, ['d'], 'out')).toEqual({ positive: ['b'], negative: ['a', 'c'] })
  })

  test('a first negative label leaves the rest out, and waits for a positive one', () => {
    const half = withSide({}, labels, ['a'], 'negative')
    expect(missingSide(half)).toBe('positive')
    const whole = withSide(half, labels, ['c'], 'positive')
    expect(whole).toEqual({ positive: ['c'], negative: ['a'] })
    expect(missingSide(whole)).toBeUndefined()
  })

  test('a preset that names only the negative labels has the rest positive', () => {
    const moved = withSide({ negative: 'a' }, labels, ['d'], 'out')
    expect(moved).toEqual({ positive: ['b', 'c'], negative: ['a'] })
  })

  test('taking away the last negative label does not bring back the rest', () => {
    const none = withSide({ positive: 'a', negative: 'b' }, labels, ['b'], 'out')
    expect(missingSide(none)).toBe('negative')
    expect(missingSide(withSide({}, labels, labels, 'positive'))).toBe('negative')
  })
})
