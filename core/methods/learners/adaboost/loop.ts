import type { FitContext } from '#core/methods/fit-context'
import type { LabelledRows } from '#core/data/rows'
import { TreeGrower } from '../trees/grower'
import type { Tree } from '../trees/tree'
import { redrawing } from './redraw'
import { depthLimit, type AdaBoostSettings } from './settings'
import type { Voter } from './votes'
import type { Round, Weighting } from './weighting'

/** Grows a tree on the training rows. Those that weigh 0 are left out. */
export type Grow = (weights: Float64Array) => Tree

/** Grows a tree on a new random sample. It must not change the rows' current `weights`. */
export type GrowOnSample = (weights: Float64Array, grow: Grow) => Tree

/** The boosting loop. Returns no voters if it finds no first tree that is better than chance. */
export function boost(
  data: LabelledRows,
  settings: AdaBoostSettings,
  context: FitContext,
  { weights, judge }: Weighting,
  growOnSample?: GrowOnSample,
): Voter[] {
  using grower = new TreeGrower(data, context.random)
  const limits = depthLimit(data, settings.maxDepth)
  const grow: Grow = (rowWeights) => {
    grower.reweigh(rowWeights)
    return grower.grow(limits)
  }
  const next = (): Round | undefined => judge(growOnSample?.(weights, grow) ?? grow(weights))

  let round = growOnSample ? redrawing(next, context) : next()
  if (growOnSample && !round) {
    round = judge(grow(weights))
    if (round) {
      context.note({ code: 'first-tree-unsampled' })
    }
  }
  const voters: Voter[] = []
  while (round) {
    voters.push({ tree: round.tree, vote: round.vote })
    if (!round.reweigh || voters.length === settings.rounds) break
    round.reweigh()
    round = next()
    if (!round) context.note({ code: 'boosting-stopped' })
  }
  return voters
}
