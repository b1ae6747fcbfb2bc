import type { Roles } from '#core/data/roles/roles'

/** Each under the option that gives it. */
export const ROLE_NAMES = {
  class: 'Class',
  keep: 'Input',
  id: 'Identifier',
  group: 'Group',
  time: 'Time',
  fold: 'Fold',
  ignore: 'Ignored',
} as const

export type Role = keyof typeof ROLE_NAMES

/** The columns that are no inputs, by name. Of several roles, one that shapes the folds is told. */
export function rolesByName({ id, leftOut, group, time, fold }: Roles): Map<string, Role> {
  const all = (names: (string | null)[], role: Role): [string, Role][] =>
    names.flatMap((name) => (name === null ? [] : [[name, role]]))
  return new Map([
    ...all(id, 'id'),
    ...all(leftOut, 'ignore'),
    ...all([fold], 'fold'),
    ...all([time], 'time'),
    ...all([group], 'group'),
  ])
}
