// The roles that the user gave, with each column under its name.
import { InputError } from '#core/base/errors'
import { canonical, nearest, quoted } from '#core/base/text'
import type { OptionName } from '#core/base/voice'
import type { Column } from '../columns'
import type { ReadOptions } from '../options'
import type { DateOrder } from '../reading'

/** What `group` and `time` take to say that there is no such column. */
export const NO_COLUMN = 'none'

/** A role that is undefined is Ballast's to find, and one that is null was given as "none". */
export interface GivenRoles {
  id: Set<string>
  keep: Set<string>
  ignore: Set<string>
  group?: Column | null
  time?: Column | null
  fold?: Column
  dateOrder?: DateOrder
}

type Reference = string | number

/** `names` are the file's, and `columns` those of them that were read. */
export function givenRoles(options: ReadOptions, names: string[], columns: Column[]): GivenRoles {
  const known = new Set(names)
  function nameOf(option: OptionName, reference: Reference): string {
    const text = canonical(String(reference))
    if (typeof reference === 'string' && known.has(text)) return text
    const name = /^\d+$/.test(text) ? names[Number(reference) - 1] : undefined
    if (name !== undefined) return name
    throw new InputError(
      (voice) =>
        `${voice.option(option)} names ${quoted(text)}, but no column is called that. The nearest is ${quoted(nearest(text, names))}.`,
    )
  }
  function columnOf(option: OptionName, reference: Reference): Column {
    const name = nameOf(option, reference)
    const column = columns.find((one) => one.name === name)
    if (column) return column
    throw new InputError(
      (voice) =>
        `${voice.option(option)} names ${quoted(name)}, which is the class or is left out.`,
    )
  }
  function single(option: 'group' | 'time'): Column | null | undefined {
    const reference = options[option]
    if (reference === undefined) return undefined
    return reference === NO_COLUMN && !known.has(NO_COLUMN) ? null : columnOf(option, reference)
  }
  const list = (option: 'id' | 'keep' | 'ignore'): Set<string> =>
    new Set(options[option]?.map((reference) => nameOf(option, reference)))
  return {
    id: list('id'),
    keep: list('keep'),
    ignore: list('ignore'),
    group: single('group'),
    time: single('time'),
    fold: options.fold === undefined ? undefined : columnOf('fold', options.fold),
    dateOrder: options.dateOrder,
  }
}
