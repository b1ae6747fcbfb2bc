// One setting in words, to follow "with" or "used".
import { isPerClass, type Declaration, type ParameterValue } from '#core/base/declaration'
import { joinedByAnd } from '#core/base/text'
import { TUNED } from '#core/experiment/preset/addresses'
import type { Step } from '#core/experiment/preset/types'
import { DECIDED_BY, type Goal } from '#core/methods/learners/auto/goals'
import { metricInText } from './results-tables'
import { named } from './setup-prose'

/** "maximum depth", but "C" and "L2 penalty". */
export function labelInText(label: string): string {
  return label.replace(/^[A-Z](?=[a-z])/, (letter) => letter.toLowerCase())
}

/** By value. `#` is for any number, or list of numbers, which takes the place of the # in its text. */
type Wording = Record<string, string>

/** By parameter, or by `id.parameter` where one method means something else by it. */
const WORDINGS: Record<string, Wording> = {
  'boosted-trees.gamma': { 0: 'the ordinary log loss (γ = 0)', '#': 'focal loss of γ = #' },
  'svm.gamma': { scale: 'a kernel γ set from the variance of the data', '#': 'a kernel γ of #' },
  'repeated-enn.rounds': { 1: 'one pass', '#': 'at most # passes' },
  'adacost.vote': { error: 'votes weighted by error', cost: 'votes weighted by cost' },
  'near-miss.m': { '#': 'a shortlist of m = #' },
  rounds: { 1: 'one round', '#': '# rounds' },
  trees: { 1: 'one tree', '#': '# trees' },
  subsets: { 1: 'one subset', '#': '# subsets' },
  clusters: { 1: 'one cluster', '#': '# clusters' },
  bins: { '#': '# hardness bins' },
  folds: { '#': '# inner folds' },
  k: { 1: 'k = 1 neighbour', '#': 'k = # neighbours' },
  m: { '#': 'm = # neighbours to find the border' },
  variant: { '#': 'variant #' },
  version: { '#': 'version #' },
  cost: { '#': 'C = #' },
  l1: { '#': 'an L1 penalty of #' },
  l2: { '#': 'an L2 penalty of #' },
  pruning: { 0: 'no pruning', '#': 'cost-complexity pruning at #' },
  maxDepth: { none: 'no limit on depth' },
  minLeafRows: { 1: 'no minimum leaf size', '#': 'at least # instances per leaf' },
  maxIterations: { '#': 'at most # iterations' },
  ratio: { '#': 'a target minority-to-majority ratio of #' },
  sizeShare: { '#': 'a class-size threshold of #' },
  minShare: { auto: 'an automatic minority share per cluster' },
  densityExponent: { auto: 'an automatic density exponent' },
  kernel: { rbf: 'an RBF kernel', linear: 'a linear kernel' },
  criterion: { gini: 'the Gini criterion', entropy: 'the entropy criterion' },
  votes: { uniform: 'equal votes', distance: 'distance-weighted votes' },
  voteWeight: { balanced: 'balanced vote weights' },
  vote: {
    unanimous: 'a unanimous vote of the neighbours',
    majority: 'a majority vote of the neighbours',
    mode: 'a vote by the neighbours’ commonest class',
  },
  maxFeatures: {
    sqrt: 'the square root of the number of attributes as candidates per split',
    log2: 'the binary logarithm of the number of attributes as candidates per split',
    all: 'all attributes as candidates per split',
    1: 'one candidate attribute per split',
    '#': '# candidate attributes per split',
  },
  classWeight: {
    none: 'no class weights',
    balanced: 'balanced class weights',
    '#': 'a positive-class weight of #',
  },
  earlyStopping: { off: 'no early stopping', '#': 'early stopping with a patience of #' },
  scale: {
    range: 'range-scaled attributes',
    standard: 'standardised attributes',
    none: 'unscaled attributes',
  },
  classes: {
    auto: 'an automatic choice of the classes to clean',
    all: 'cleaning of all classes',
    majority: 'cleaning of the largest class',
  },
  rule: {
    'imbalanced-learn': 'the conventions of imbalanced-learn',
    paper: 'the rule of the original paper',
  },
}

/** Values at which a setting does nothing, and safeguards at their usual value. */
const UNREMARKABLE: Record<string, ParameterValue> = {
  classWeight: 'none',
  earlyStopping: 'off',
  l1: 0,
  minGain: 0,
  pruning: 0,
  minLeafRows: 1,
  rowSubsample: 1,
  featureSubsample: 1,
  maxStep: 10,
  maxIterations: 1_000_000,
  varianceSmoothing: 1e-9,
}

/** Whether the step's other settings let this one have any effect. */
export function takesEffect(step: Step, key: string): boolean {
  if (key === 'validationShare') return step.earlyStopping !== 'off'
  if (step.id === 'svm' && key === 'gamma') return step.kernel !== 'linear'
  if (step.id === 'near-miss' && (key === 'm' || key === 'rule'))
    return step.version === 3 || step.version === TUNED
  return true
}

/** A value that is not the method's default is always worth saying. */
export function goesWithoutSaying({ parameters }: Declaration, step: Step, key: string): boolean {
  return step[key] === UNREMARKABLE[key] && step[key] === parameters[key]?.default
}

/** Several values are those of several methods: "10, 50 and 100 trees". */
export function describeSetting(
  { id, parameters }: Declaration,
  key: string,
  values: ParameterValue[],
): string {
  const wording = WORDINGS[`${id}.${key}`] ?? WORDINGS[key] ?? {}
  const label = labelInText(parameters[key]?.label ?? key)
  const numeric = wording['#'] ?? `${/^[aeiou]/.test(label) ? 'an' : 'a'} ${label} of #`
  const single = (value: ParameterValue): string => {
    if (value === TUNED) return `tuned ${label}`
    if (key === 'threshold' && typeof value === 'string') return `a threshold ${value}`
    if (id === 'auto' && key === 'metric') {
      return `a decision rule aimed at ${metricInText(DECIDED_BY[value as Goal])}`
    }
    if (isPerClass(value)) {
      const each = Object.entries(value).map(([name, number]) => `${number} for ${named(name)}`)
      return `a ${label} of ${joinedByAnd(each)}`
    }
    const general =
      typeof value === 'number' ? numeric.replace('#', String(value)) : `${label} set to ${value}`
    return wording[String(value)] ?? general
  }
  const areNumbers = values.length > 1 && values.every((value) => typeof value === 'number')
  return areNumbers
    ? numeric.replace('#', joinedByAnd(values.map(String)))
    : joinedByAnd(values.map(single))
}
