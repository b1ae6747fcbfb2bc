// The short answer of a comparison: which method leads, and whether that is significant.
import { counted, inQuotes } from '#core/base/text'
import { LEVEL, type Pair, type RankComparison } from '#core/metrics/stats/types'
import { formatNumber } from '../tables/table'
import { fewestDatasets, leadersOf, namesOf, statedP } from './wording'

const MOST_NAMED = 3

/** One test's outcomes. A pair that is not among them was not tested. */
export interface Evidence {
  test: string
  outcomes: Pick<Pair, 'a' | 'b' | 'better'>[]
  /** Set where only the pairs with this method were tested. */
  control?: string
}

export function whyNoVerdict(isPending: boolean): string {
  return `No method can be ranked${isPending ? ' yet' : ''}, because that takes two methods with values on the same data set.`
}

/** `measure` follows "has": "the best mean rank (1.20) over 10 data sets". */
export function leadSentence(leaders: string[], measure: string, isPending: boolean): string {
  const who = leaders.length > MOST_NAMED ? `${leaders.length} methods` : namesOf(leaders)
  return `${isPending ? 'So far, ' : ''}${who} ${leaders.length === 1 ? 'has' : 'share'} ${measure}.`
}

/** Of leaders that tie, only what holds for each of them is claimed. */
export function significanceSentence(
  leaders: string[],
  methods: string[],
  { test, outcomes, control }: Evidence,
): string {
  const controlLeads = control !== undefined && leaders.includes(control)
  const subjects = controlLeads ? [control] : leaders
  const own = leaders.length === 1 ? 'it' : 'each of them'
  const subject = controlLeads && leaders.length > 1 ? `the control, ${inQuotes(control)},` : own
  const isAgainstControl = control !== undefined && !controlLeads
  const rivals = isAgainstControl ? [control] : methods.filter((one) => !subjects.includes(one))
  if (rivals.length === 0) return 'So no method leads.'

  const winners = (rival: string): (string | null | undefined)[] =>
    subjects.map(
      (one) =>
        outcomes.find(({ a, b }) => (a === one && b === rival) || (a === rival && b === one))
          ?.better,
    )
  const named = (some: string[], many: string): string => {
    if (isAgainstControl) return `the control, ${namesOf(some)}`
    return some.length > MOST_NAMED ? many : namesOf(some)
  }
  const stronger = rivals.filter((rival) => winners(rival).includes(rival))
  if (stronger.length > 0) {
    const whom = subjects.length === 1 ? subject : 'one of them'
    return `But by ${test}, ${whom} is significantly worse than ${named(stronger, `${stronger.length} other methods`)}.`
  }
  const untested = rivals.filter((rival) => winners(rival).includes(undefined))
  if (untested.length === rivals.length) return `The lead cannot be tested by ${test}.`
  const beaten = rivals.filter((rival) => winners(rival).every(Boolean))
  const open = rivals.filter((rival) => !beaten.includes(rival) && !untested.includes(rival))
  const ending =
    untested.length > 0
      ? `; ${named(untested, `${untested.length} methods`)} could not be tested.`
      : '.'
  if (beaten.length === 0) {
    const over = isAgainstControl ? ` over ${named(open, '')},` : ''
    return `By ${test}, the ${subjects.length > 1 ? 'shared ' : ''}lead${over} is not significant${ending}`
  }
  const share = beaten.length === rivals.length ? 'all' : `${beaten.length} of the`
  const but =
    open.length > 0
      ? `, but cannot be told apart from ${named(open, `the remaining ${open.length}`)}`
      : ''
  return `By ${test}, ${subject} is significantly better than ${named(beaten, `${share} ${rivals.length} other methods`)}${but}${ending}`
}

/** The numbers of data sets and methods choose the test, and the results have no say in that. */
function evidenceOf(comparison: RankComparison, control?: string): Evidence {
  const { datasets, pairs, ranks, criticalDifference } = comparison
  if (datasets.length >= fewestDatasets(pairs.length)) {
    const test = `Wilcoxon's test${pairs.length > 1 ? " with Holm's adjustment" : ''}`
    return { test, outcomes: pairs, control }
  }
  if (control !== undefined && comparison.control) {
    const outcomes = comparison.control.tests.map(({ method, z, pHolm }) => {
      const ahead = z > 0 ? control : method
      return { a: method, b: control, better: pHolm < LEVEL ? ahead : null }
    })
    return { test: "Holm's test on the ranks", outcomes, control }
  }
  const rankOf = Object.fromEntries(ranks.map(({ method, meanRank }) => [method, meanRank]))
  const outcomes = pairs.map(({ a, b }) => {
    const ahead = rankOf[a] < rankOf[b] ? a : b
    const differ = Math.abs(rankOf[a] - rankOf[b]) >= (criticalDifference ?? Infinity)
    return { a, b, better: differ ? ahead : null }
  })
  return { test: "Nemenyi's test", outcomes }
}

function rankSignificance(comparison: RankComparison, control?: string): string {
  const { datasets, friedman, ranks } = comparison
  if (datasets.length < fewestDatasets(1)) {
    return `There are too few data sets to show a significant lead: the tests need at least ${fewestDatasets(1)}.`
  }
  if (friedman.p !== null && friedman.p >= LEVEL) {
    return `Friedman's test finds no significant difference between the methods (${statedP(friedman.p)}).`
  }
  const methods = ranks.toSorted((a, b) => a.meanRank - b.meanRank).map(({ method }) => method)
  return significanceSentence(leadersOf(comparison), methods, evidenceOf(comparison, control))
}

/** With a `control`, the comparison's pairs are only the tests against it. */
export function rankVerdict(comparison: RankComparison, control?: string, metric?: string): string {
  const { ranks, pairs, datasets, gaps } = comparison
  const isPending = gaps.some(({ gap }) => gap === 'pending')
  if (ranks.length === 0) return whyNoVerdict(isPending)
  const by = metric === undefined ? '' : ` by ${metric}`
  const scope = counted(datasets.length, 'data set')
  if (pairs.every(({ ties }) => ties === datasets.length)) {
    return `No method leads${isPending ? ' so far' : ''}: they all tie${by} on ${scope}.`
  }
  const best = formatNumber(Math.min(...ranks.map(({ meanRank }) => meanRank)), 2)
  const measure = `the best mean rank${by} (${best}) over ${scope}`
  return `${leadSentence(leadersOf(comparison), measure, isPending)} ${rankSignificance(comparison, control)}`
}
