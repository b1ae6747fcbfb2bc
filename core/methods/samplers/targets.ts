import type { Parameter } from '#core/base/declaration'
import type { FitContext } from '../fit-context'
import { rowsByClass, type LabelledRows } from '#core/data/rows'

export const RATIO: Parameter<number> = {
  label: 'Target ratio',
  help:
    'Minority rows over majority rows after sampling; 1 is an even balance. With more than two ' +
    'classes, over-sampling grows each class to this share of the largest, and under-sampling ' +
    'cuts each until the smallest is this share of it.',
  default: 1,
  range: { min: 0, max: 1, aboveMin: true },
  phrases: { '#': 'a target minority-to-majority ratio of #' },
}

export interface ClassRows {
  label: number
  /** The class's rows, ascending. Never empty. */
  rows: Int32Array
}

export interface ClassTarget extends ClassRows {
  /** How many rows the class should end with. */
  size: number
}

type TargetRule = (own: number, smallest: number, largest: number) => number

/** The classes that have rows. Each of the others gets a note. */
export function presentClasses(data: LabelledRows, context: FitContext): ClassRows[] {
  const groups = rowsByClass(data).map((rows, label) => ({ label, rows }))
  for (const { label, rows } of groups) {
    if (rows.length > 0) continue
    context.note({ code: 'nothing-to-resample', label: data.classes[label] })
  }
  return groups.filter(({ rows }) => rows.length > 0)
}

function resolveTargets(data: LabelledRows, rule: TargetRule, context: FitContext): ClassTarget[] {
  const present = presentClasses(data, context)
  const smallest = present.reduce((least, { rows }) => Math.min(least, rows.length), Infinity)
  const largest = present.reduce((most, { rows }) => Math.max(most, rows.length), 0)
  const targets = present.map((group) => ({
    ...group,
    size: rule(group.rows.length, smallest, largest),
  }))
  if (present.length > 1 && targets.every(({ rows, size }) => size === rows.length)) {
    context.note({ code: 'ratio-already-met' })
  }
  return targets
}

/** The classes that must grow to reach `ratio`. Rounds down, as imbalanced-learn does. */
export function growthTargets(
  data: LabelledRows,
  ratio: number,
  context: FitContext,
): ClassTarget[] {
  const rule: TargetRule = (own, _, largest) => Math.max(own, Math.floor(largest * ratio))
  return resolveTargets(data, rule, context).filter(({ rows, size }) => size > rows.length)
}

/** The classes that must shrink to reach `ratio`. Rounds down, as imbalanced-learn does. */
export function shrinkTargets(
  data: LabelledRows,
  ratio: number,
  context: FitContext,
): ClassTarget[] {
  const rule: TargetRule = (own, smallest) => Math.min(own, Math.floor(smallest / ratio))
  return resolveTargets(data, rule, context).filter(({ rows, size }) => size < rows.length)
}
