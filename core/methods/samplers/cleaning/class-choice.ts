import type { Parameter } from '#core/base/declaration'
import type { ClassRows } from '../targets'

export type ClassChoice = 'auto' | 'all' | 'majority'

export const CLASSES: Parameter<ClassChoice> = {
  label: 'Classes to clean',
  help:
    'Which classes may lose rows: "auto" is all but the smallest, and "majority" is the largest. ' +
    'If the classes are all of one size, as after SMOTE, every class is cleaned.',
  default: 'auto',
  choices: ['auto', 'all', 'majority'],
  phrases: {
    auto: 'an automatic choice of the classes to clean',
    all: 'cleaning of all classes',
    majority: 'cleaning of the largest class',
  },
}

/**
 * Each class's place when the names are sorted: as numbers if they all are, or else as text.
 * imbalanced-learn settles ties in this order, and it does not move with the positive class.
 */
export function nameRanks(classes: readonly string[]): Int32Array {
  const numbers = classes.every((name) => name !== '' && Number.isFinite(Number(name)))
  const sorted = classes
    .map((name, label) => ({ name, label, value: numbers ? Number(name) : 0 }))
    .sort((a, b) => a.value - b.value || Number(a.name > b.name) - Number(a.name < b.name))
  const ranks = new Int32Array(classes.length)
  sorted.forEach(({ label }, rank) => (ranks[label] = rank))
  return ranks
}

/** The smallest classes, or the largest. */
export function extremeClasses(
  groups: readonly ClassRows[],
  pick: (a: number, b: number) => number,
): ClassRows[] {
  const size = groups.map(({ rows }) => rows.length).reduce((a, b) => pick(a, b))
  return groups.filter(({ rows }) => rows.length === size)
}

export function firstByName(groups: readonly ClassRows[], ranks: Int32Array): ClassRows {
  return groups.reduce((first, group) => (ranks[group.label] < ranks[first.label] ? group : first))
}

/** The class that others are measured against. Of tied ones imbalanced-learn takes the first met. */
export function minorityOf(groups: readonly ClassRows[]): ClassRows {
  return extremeClasses(groups, Math.min).reduce((first, group) =>
    group.rows[0] < first.rows[0] ? group : first,
  )
}
