// The answers to a doubt: as flags to type, as buttons, and as what was done.
import type { Answer, ScoreAnswer } from '#core/base/findings/answers'
import { capitalised, joinedByAnd, listed, quoted } from '#core/base/text'
import type { Voice } from '#core/base/voice'

type Column = string | number

const column = (one: Column): string => (typeof one === 'number' ? `column ${one}` : quoted(one))
const columns = (all: Column[]): string => listed(all.map(column))

/** Each follows "to". */
const ACTIONS: { [Name in keyof Answer]-?: (value: NonNullable<Answer[Name]>) => string } = {
  class: (one) => `use ${column(one)} as the class`,
  sheet: (name) => `read the sheet ${quoted(name)}`,
  separator: (name) => `split the cells at ${name === 'spaces' ? name : `each ${name}`}`,
  header: (hasNames) => `read the first row as ${hasNames ? 'names' : 'data'}`,
  decimal: (mark) => `read a ${mark} as the decimal mark`,
  spellings: (rule) =>
    ({
      merge: 'read capital and small letters as the same',
      'letters-apart': 'keep capital and small letters apart',
      apart: 'keep all spellings apart',
    })[rule],
  missing: (words) => `read ${listed(words.map(quoted))} as missing`,
  nominal: (all) => `read ${columns(all)} as categories`,
  numeric: (all) => `read ${columns(all)} as numbers`,
  date: (all) => `read ${columns(all)} as dates`,
  ignore: (all) => `leave out ${columns(all)}`,
  keep: (all) => `keep ${columns(all)} as ${all.length > 1 ? 'inputs' : 'an input'}`,
  group: (one) =>
    one === 'none' ? 'treat the rows as independent' : `keep each ${column(one)} in one fold`,
  time: (one) => (one === 'none' ? 'shuffle the rows' : `test on later rows, by ${column(one)}`),
  dateOrder: (order) => `read the ${{ dmy: 'day', mdy: 'month', ymd: 'year' }[order]} first`,
}

const partsOf = (answer: Answer): [keyof Answer, never][] =>
  Object.entries(answer) as [keyof Answer, never][]

/** To follow "to": `leave out "cost"`. */
export function answerAction(answer: Answer): string {
  return joinedByAnd(partsOf(answer).map(([name, value]) => ACTIONS[name](value)))
}

export function answerLabel(answer: Answer): string {
  return capitalised(answerAction(answer))
}

/** The flags, or the controls, that give this answer. */
export function answerOptions(answer: Answer | ScoreAnswer, voice: Voice): string {
  return partsOf(answer)
    .map(([name, value]) => voice.option(name, ...[value].flat()))
    .join(' ')
}
