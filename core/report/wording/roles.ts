import type { GiveawaySign, RoleFindings } from '#core/base/findings/roles'
import { counted, joinedByAnd, listed, quoted } from '#core/base/text'
import type { Wordings } from './wording'

const MOST_NAMED = 30

const named = (names: string[]): string =>
  names.length > MOST_NAMED ? listed(names.map(quoted), MOST_NAMED) : joinedByAnd(names.map(quoted))

/** The first words for one column, and the second for several. */
const forCount = ({ length }: string[], one: string, several: string): string =>
  length === 1 ? one : several

const theColumns = (names: string[]): string =>
  `The ${forCount(names, 'column', 'columns')} ${named(names)}`

export function groupName({ column, byStem }: { column: string; byStem: boolean }): string {
  return byStem ? `the start of ${quoted(column)}` : quoted(column)
}

const SIGNS: Record<GiveawaySign, string> = {
  mirrors: 'has values that state the class almost without error',
  filled: 'is empty or zero in nearly every row outside the smaller class',
  separates: 'separates the classes almost without error',
}

const givesAway = ({ sign, columns }: RoleFindings['giveaway']): string =>
  `${theColumns(columns)} may give away the class: ${forCount(columns, 'it', 'each')} ${SIGNS[sign]}.`

function classFault({ fault, values, rows }: RoleFindings['unclear-class']): string {
  if (fault === null) return ''
  if (fault === 'missing') return ', but it is missing in most rows'
  if (fault === 'constant') return ', but it holds only one value'
  return `, but it has ${counted(values, 'different value')} in ${counted(rows, 'row')}`
}

export const ROLE_WORDINGS: Wordings<RoleFindings> = {
  'classes-tied': {
    fact: ({ positive }) =>
      `The classes are the same size, and ${quoted(positive)} is taken as positive.`,
  },
  'positive-label-larger': {
    fact: ({ label, positive }) =>
      `The label ${quoted(label)} is the larger class, so ${quoted(positive)} is taken as positive.`,
  },
  'classes-joined': {
    fact: ({ positive, negative }) =>
      `Positive: ${listed(positive.map(quoted))}. Negative: ${listed(negative.map(quoted))}.`,
  },
  'classes-left-out': {
    fact: ({ labels, rows }) =>
      `Left out ${counted(rows, 'row')} of other classes: ${listed(labels.map(quoted))}.`,
  },
  'unclear-class': {
    fact: (found) =>
      (found.byName
        ? `The column ${quoted(found.column)} is named like the class${classFault(found)}.`
        : `Nothing names the class column. The last column is ${quoted(found.column)}${classFault(found)}.`) +
      (found.likelier === null
        ? ''
        : ` The column ${quoted(found.likelier)} looks more like a class.`),
    advice: (_, voice) => `Any column can be chosen with ${voice.option('class')}.`,
  },
  'several-class-names': {
    fact: ({ columns }) => `${theColumns(columns)} are each named like the class.`,
    advice: (_, voice) => `Any column can be chosen with ${voice.option('class')}.`,
  },
  'class-by-name': {
    fact: ({ column }) => `The column ${quoted(column)} is taken as the class because of its name.`,
    advice: (_, voice) => `Another column can be chosen with ${voice.option('class')}.`,
  },
  identifiers: {
    fact: ({ columns }) =>
      `${theColumns(columns)} ${forCount(columns, 'is an identifier, so it is not an input', 'are identifiers, so they are not inputs')}.`,
    advice: (_, voice) =>
      `To learn from such a column, ${voice.either('name it with', 'give it the role')} ${voice.option('keep')}.`,
  },
  'identifiers-kept': {
    fact: ({ columns }) =>
      `${theColumns(columns)} ${forCount(columns, 'looks like an identifier, but was kept as an input', 'look like identifiers, but were kept as inputs')}. The results may be too good if the numbering follows the class.`,
  },
  grouped: {
    fact: (found) =>
      `The ${counted(found.rows, 'row')} form ${counted(found.groups, 'group')} by ${groupName(found)}. No group is both trained on and tested in one fold, and the column is not an input.`,
  },
  'unclear-group': {
    fact: ({ columns, rows }) =>
      `Several rows share one identifier: ${joinedByAnd(columns.map((one) => `${groupName(one)} has ${counted(one.groups, 'value')}`))} in ${counted(rows, 'row')}.`,
    advice: () =>
      'If the model is meant for values that it has not seen, such as new patients, the rows of one value must stay in one fold.',
  },
  'group-or-giveaway': {
    fact: ({ column, groups, rows }) =>
      `The column ${quoted(column)} has ${counted(groups, 'value')} in ${counted(rows, 'row')}, with nearly one class to each. It may name people or things that have several rows, or it may give away the class.`,
  },
  'groups-of-one': {
    fact: ({ column }) =>
      `Every row has its own value of the group column ${quoted(column)}, so it keeps no rows together.`,
  },
  'groups-parted': {
    fact: (found) =>
      `The rows form ${counted(found.groups, 'group')} by ${groupName(found)}, but these were not kept together. The results may be better than those on new groups.`,
  },
  'ordered-by-time': {
    fact: ({ column }) =>
      `The column ${quoted(column)} gives each row's time, and is not an input.`,
  },
  'sorted-by-date': {
    fact: ({ columns }) =>
      `The rows are sorted by the ${forCount(columns, 'date', 'dates')} in ${named(columns)}.`,
    advice: () =>
      'If the model is meant for the future, it must be tested on rows that are later than its training rows.',
  },
  'time-shuffled': {
    fact: ({ columns }) =>
      `The rows are sorted by the ${forCount(columns, 'date', 'dates')} in ${named(columns)}, but that order was not kept. The results may be better than those on later rows.`,
  },
  'unclear-date-order': {
    fact: ({ column, example }) =>
      `In column ${quoted(column)}, a date such as ${quoted(example)} can be read in more than one way, and no cell shows which is right.`,
  },
  giveaway: {
    fact: givesAway,
    advice: () =>
      'Leave out a column that is known only after the outcome. Keep one that is known when the prediction is made.',
  },
  'giveaway-kept': {
    fact: (found) =>
      `${givesAway(found)} ${forCount(found.columns, 'It was', 'They were')} kept as input.`,
  },
}
