import { exp, sum } from '#core/base/math'
import type { LabelledRows } from '#core/data/rows'
import { LeafFinder, type Tree } from '../trees/tree'
import { presentLabels } from './votes'
import { edgeOf, FAULTLESS_VOTE, normalise, startingWeights, type Weighting } from './weighting'

/** A number for each class's rows that a tree got right, and for those that it got wrong. */
export interface ByOutcome {
  right: number[]
  wrong: number[]
}

/** From the weight in each outcome: a tree's vote and the weights' factors, if it beats chance. */
type Rule = (tally: ByOutcome) => { vote: number; factors: ByOutcome } | undefined

/** The same tree, with all of each leaf's share given to its heaviest class: the first, in a tie. */
function decisive(tree: Tree, classCount: number): Tree {
  const shares = new Float64Array(tree.shares.length)
  for (let leaf = 0; leaf < shares.length; leaf += classCount) {
    let heaviest = leaf
    for (let at = leaf + 1; at < leaf + classCount; at++) {
      if (tree.shares[at] > tree.shares[heaviest]) heaviest = at
    }
    shares[heaviest] = 1
  }
  return { ...tree, shares }
}

/** Notes each row's outcome in `outcomes`: twice its label, plus 1 if the tree got it right. */
function tallyOf(
  { labels, classes }: LabelledRows,
  weights: Float64Array,
  { shares }: Tree,
  leaves: Int32Array,
  outcomes: Int32Array,
): ByOutcome {
  const classCount = classes.length
  const totals = new Float64Array(2 * classCount)
  for (let row = 0; row < labels.length; row++) {
    const label = labels[row]
    const outcome = 2 * label + (shares[leaves[row] * classCount + label] | 0)
    outcomes[row] = outcome
    totals[outcome] += weights[row]
  }
  const tally: ByOutcome = { right: [], wrong: [] }
  for (let label = 0; label < classCount; label++) {
    tally.wrong.push(totals[2 * label])
    tally.right.push(totals[2 * label + 1])
  }
  return tally
}

function multiply(weights: Float64Array, outcomes: Int32Array, { right, wrong }: ByOutcome): void {
  const factors = new Float64Array(2 * right.length)
  for (let label = 0; label < right.length; label++) {
    factors[2 * label] = wrong[label]
    factors[2 * label + 1] = right[label]
  }
  for (let row = 0; row < weights.length; row++) weights[row] *= factors[outcomes[row]]
  normalise(weights)
}

/** Boosting in which a tree names one class for a row, and is simply right or wrong. */
export function discreteWeighting(data: LabelledRows, rule: Rule): Weighting {
  const weights = startingWeights(data)
  const finder = new LeafFinder(data.features)
  const outcomes = new Int32Array(weights.length)
  return {
    weights,
    judge(grown) {
      const tree = decisive(grown, data.classes.length)
      const tally = tallyOf(data, weights, tree, finder.leavesIn(tree), outcomes)
      if (sum(tally.wrong) === 0) return { tree, vote: FAULTLESS_VOTE }
      const verdict = rule(tally)
      if (!verdict) return undefined
      return {
        tree,
        vote: verdict.vote,
        reweigh: () => multiply(weights, outcomes, verdict.factors),
      }
    },
  }
}

/** Zhu and others' SAMME. For two classes it is discrete AdaBoost. */
export function samme(data: LabelledRows, learningRate: number): Weighting {
  const rivals = presentLabels(data).length - 1
  return discreteWeighting(data, ({ right, wrong }) => {
    const edge = edgeOf((rivals * sum(right)) / sum(wrong))
    if (edge === undefined) return undefined
    const vote = learningRate * edge
    const growth = exp(vote)
    return { vote, factors: { right: right.map(() => 1), wrong: wrong.map(() => growth) } }
  })
}
