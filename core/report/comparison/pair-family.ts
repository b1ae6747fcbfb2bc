// Which pairs of methods are listed, and over which of them Holm's adjustment goes.
import { counted, inQuotes } from '#core/base/text'
import type { Pair } from '#core/metrics/stats/types'

export const PAIR_FAMILIES = ['all', 'leader', 'control'] as const
export type PairFamily = (typeof PAIR_FAMILIES)[number]

/** Their 15 pairs can be read at a glance. */
const FEW_METHODS = 6

/** Fewer tests have more power, but only a control that the user named may narrow them. */
export function usualFamily(methods: number, control: string | undefined): PairFamily {
  if (methods <= FEW_METHODS) return 'all'
  return control === undefined ? 'leader' : 'control'
}

export interface TestedPairs<Tested extends Pair> {
  listed: Tested[]
  /** Those on which the conclusion rests. */
  decisive: Tested[]
  /** Set where `decisive` are only the tests against this method. */
  control?: string
  /** Over which tests the listed p-values are adjusted. */
  remark: string
}

export function testedPairs<Tested extends Pair>(
  all: Tested[],
  leaders: string[],
  { pairs: family = 'all', control }: { pairs?: PairFamily; control?: string },
  against: (control: string) => Tested[],
): TestedPairs<Tested> {
  const having = (names: string[]): Tested[] =>
    all.filter(({ a, b }) => names.includes(a) || names.includes(b))
  const overAll = all.length > 1 ? `Holm p is adjusted over all ${all.length} pairs.` : ''
  const focus = family === 'control' && control !== undefined ? [control] : leaders
  if (family === 'all' || all.length < 2 || having(focus).length === 0) {
    return { listed: all, decisive: all, remark: overAll }
  }
  if (family === 'leader') {
    const remark = `Only the pairs with the leader are listed. ${overAll}`
    return { listed: having(leaders), decisive: all, remark }
  }
  const listed = against(focus[0])
  const remark = `Holm p is adjusted over the ${counted(listed.length, 'test')} against ${inQuotes(focus[0])}.`
  if (control !== undefined) return { listed, decisive: listed, control, remark }
  const warning =
    'This control was chosen because it leads, which makes these p-values optimistic. So the conclusion still rests on all pairs. For a claim, name the control.'
  return { listed, decisive: all, remark: `${remark} ${warning}` }
}
