import type { ChoiceFindings } from '#core/base/findings/choices'
import { counted, joinedByAnd, listed, quoted } from '#core/base/text'
import type { OptionName, Voice } from '#core/base/voice'
import type { ReadOptions } from '#core/data/options'
import type { Wordings } from './wording'

const names = (columns: string[]): string => listed(columns.map(quoted))

const USES: Partial<Record<OptionName, string>> = {
  class: 'the class',
  group: 'the group',
  time: 'the time',
  fold: 'the fold column',
  id: 'an identifier',
  keep: 'an input',
  ignore: 'ignored',
}

function lacks(columns: string[], option: OptionName): string {
  const use = USES[option] ?? `of the type ${option}`
  return columns.length === 1
    ? `The file has no column ${names(columns)}, which was ${use}.`
    : `The file lacks the columns ${names(columns)}, each of which was ${use}.`
}

function newNames(added: string[]): string {
  if (added.length === 0) return ''
  if (added.length === 1) return ` The column ${names(added)} is new.`
  return ` The columns ${names(added)} are new.`
}

function chooseAgain(options: OptionName[], voice: Voice): string {
  const given = joinedByAnd(options.map((option) => voice.option(option)))
  return voice.either(`Give ${given} for this file.`, `Check ${given} below.`)
}

export const CHOICE_WORDINGS: Wordings<ChoiceFindings> = {
  'class-followed': {
    fact: ({ column }) => `The columns have changed, and the class is still ${quoted(column)}.`,
  },
  'columns-added': { fact: ({ columns }) => newNames(columns).trim() },
  'ignored-gone': { fact: ({ columns }) => lacks(columns, 'ignore') },
  'ignored-maybe-renamed': {
    fact: ({ columns, added }) =>
      `${lacks(columns, 'ignore')}${newNames(added ?? [])} An ignored column may have been renamed.`,
    advice: ({ added }, voice) =>
      voice.either(
        added
          ? `Give ${voice.option('ignore')} with every column to leave out, or ${voice.option('keep', ...added.slice(0, 8))} if what is new is an input.`
          : chooseAgain(['ignore'], voice),
        `If so, set it to ${voice.option('ignore')} below.`,
      ),
  },
  'chosen-gone': {
    fact: ({ option, columns, added }) => lacks(columns, option) + newNames(added),
    advice: ({ option }, voice) => chooseAgain([option], voice),
  },
  'namesakes-changed': {
    fact: ({ columns }) =>
      `The number of columns that share a name with ${names(columns)} has changed, so it is unclear which was meant.`,
    advice: ({ option }, voice) => chooseAgain([option], voice),
  },
  'width-changed': {
    fact: ({ before, now }) =>
      `The file has no header, and has ${counted(now, 'column')} where there were ${before}, so the earlier positions do not apply.`,
    advice: ({ options }, voice) => chooseAgain(options, voice),
  },
}

/** Those of `keys` that are set, as flags or as controls. */
export function wordOptions(
  options: ReadOptions,
  voice: Voice,
  keys = Object.keys(options) as (keyof ReadOptions)[],
): string {
  const given = keys.flatMap((key) => {
    const value = options[key]
    if (value === undefined || (value === false && key !== 'header')) return []
    return voice.option(key, ...(value === true && key !== 'header' ? [] : [value].flat()))
  })
  return given.join(voice.either(' ', ', '))
}
