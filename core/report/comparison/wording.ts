// What may be concluded from a comparison, in plain words.
import { counted, inQuotes, joinedByAnd, listed } from '#core/base/text'
import { LEVEL, type Gap, type Pair, type RankComparison } from '#core/metrics/stats/types'
import { formatNumber } from '../tables/table'

const GAP_WORDS: Record<Gap, string> = {
  failed: 'failed',
  pending: 'has not finished',
  undefined: 'is undefined',
  missing: 'has no value',
}
const NOT_EQUAL = 'That does not show that the methods are equally good.'

const MOST_NAMES = 8

/** "A", "B" and "C". */
export function namesOf(items: string[]): string {
  const all = items.map(inQuotes)
  return all.length > MOST_NAMES ? listed(all, MOST_NAMES) : joinedByAnd(all)
}

export function formatP(p: number | null): string {
  if (p === null) return 'undefined'
  if (p < 0.0001) return '< 0.0001'
  // Rounding must not carry a significant value up to the level.
  return formatNumber(p < LEVEL ? Math.min(p, LEVEL - 0.0001) : p, 4)
}

export function statedP(p: number): string {
  const text = formatP(p)
  return text.startsWith('<') ? `p ${text}` : `p = ${text}`
}

export function describeGap(method: string, gap: Gap): string {
  return `${inQuotes(method)} ${GAP_WORDS[gap]}`
}

/** The fewest data sets on which a clean sweep is significant among so many pairs. */
export function fewestDatasets(pairs: number): number {
  let datasets = 1
  for (let smallestP = 1; smallestP * pairs >= LEVEL; smallestP /= 2) datasets++
  return datasets
}

function tooFewSentence(pairs: Pair[]): string {
  return (
    `There are too few data sets for the pairwise tests: with ${counted(pairs.length, 'pair')}, ` +
    `Wilcoxon's test needs at least ${fewestDatasets(pairs.length)} to reach the ${LEVEL} level.`
  )
}

/** What a reader must know who sees Wilcoxon's tests without the conclusion. */
export function pairCaveats({
  datasets,
  pairs,
  friedman,
}: Pick<RankComparison, 'datasets' | 'pairs' | 'friedman'>): string[] {
  if (pairs.length === 0) return []
  if (datasets.length < fewestDatasets(pairs.length)) return [tooFewSentence(pairs)]
  return friedman.p !== null && friedman.p >= LEVEL ? [noDifferenceSentence(friedman.p)] : []
}

function noDifferenceSentence(p: number): string {
  return `Friedman's test finds no significant difference (${statedP(p)}), so no method can be called better.`
}

/** What the pairwise tests say of the leading method, and how many other pairs differ. */
export function pairVerdict(pairs: Pair[], leader: string, test: string): string {
  const basis = `By ${test}${pairs.length > 1 ? " with Holm's adjustment" : ''} at the ${LEVEL} level`
  const differing = pairs.filter(({ better }) => better !== null)
  if (differing.length === 0) {
    const finding = pairs.length > 1 ? 'none of the tested pairs differs' : 'the two do not differ'
    return `${basis}, ${finding} significantly. ${NOT_EQUAL}`
  }
  const own = pairs.filter(({ a, b }) => a === leader || b === leader)
  const rivals = (holds: (pair: Pair) => boolean): string[] =>
    own.filter(holds).map(({ a, b }) => (a === leader ? b : a))
  const beaten = rivals(({ better }) => better === leader)
  const stronger = rivals(({ better }) => better !== null && better !== leader)
  const open = rivals(({ better, p }) => better === null && p !== null)
  const beatsAll = beaten.length > 2 && beaten.length === own.length
  const losers = beatsAll ? `all ${beaten.length} other methods` : namesOf(beaten)
  const clauses = [
    ...(beaten.length > 0 ? [`is significantly better than ${losers}`] : []),
    ...(stronger.length > 0 ? [`is significantly worse than ${namesOf(stronger)}`] : []),
    ...(open.length > 0 ? [`cannot be told apart from ${namesOf(open)}`] : []),
  ]
  if (clauses.length === 0)
    return `${basis}, there is a significant difference in ${counted(differing.length, 'pair')}.`
  const others = differing.length - beaten.length - stronger.length
  const rest =
    others > 0 ? ` There is a significant difference in ${counted(others, 'other pair')}.` : ''
  return `${basis}, ${inQuotes(leader)} ${clauses.join(', and ')}.${rest}`
}

export function gapSentences({ gaps, leftOut }: RankComparison): string[] {
  const absent = new Set(leftOut.methods)
  const sentences = leftOut.methods.map((name) => {
    const kinds = new Set(gaps.filter(({ method }) => method === name).map(({ gap }) => gap))
    const reason = [...kinds].map((gap) => GAP_WORDS[gap]).join(' or ')
    return `${inQuotes(name)} is left out: it ${reason} on every data set.`
  })
  const causes = gaps
    .filter(({ method }) => !absent.has(method))
    .map(({ dataset, method, gap }) => `${describeGap(method, gap)} on ${inQuotes(dataset)}`)
  if (causes.length === 0) return sentences
  const count = counted(leftOut.datasets.length, 'data set is', 'data sets are')
  return [...sentences, `${count} left out for every method, since ${listed(causes, 4)}.`]
}

/** Only a control that was named beforehand supports a claim. */
function controlSentences({ control }: RankComparison): string[] {
  if (!control?.wasChosen) return []
  const differing = control.tests.filter(({ pHolm }) => pHolm < LEVEL)
  const clause = (word: string, sign: number): string[] => {
    const rivals = differing.filter(({ z }) => sign * z > 0).map(({ method }) => method)
    return rivals.length > 0 ? [`ranks significantly ${word} than ${namesOf(rivals)}`] : []
  }
  const verdict = [...clause('better', 1), ...clause('worse', -1)].join(', and ')
  return [
    `By Holm's test on the mean ranks, the control ${inQuotes(control.method)} ${verdict || 'differs significantly from no other method'}.`,
  ]
}

function testSentences(comparison: RankComparison, leader: string): string[] {
  const { datasets, pairs, friedman } = comparison
  const needed = fewestDatasets(pairs.length)
  const tooFew = tooFewSentence(pairs)
  // Below this, the χ² approximation behind Friedman's p-value is not to be trusted either.
  if (datasets.length < fewestDatasets(1)) return [tooFew]
  const isShort = datasets.length < needed
  const pairwise = isShort ? tooFew : pairVerdict(pairs, leader, "Wilcoxon's signed-rank test")
  if (friedman.p === null) return [pairwise]
  if (friedman.p < LEVEL) {
    return [
      `Friedman's test finds that the methods differ (${statedP(friedman.p)}).`,
      pairwise,
      ...controlSentences(comparison),
    ]
  }
  return [noDifferenceSentence(friedman.p), NOT_EQUAL, ...(isShort ? [tooFew] : [])]
}

/** Those that share the best mean rank. */
export function leadersOf({ ranks }: RankComparison): string[] {
  const best = Math.min(...ranks.map(({ meanRank }) => meanRank))
  return ranks.filter(({ meanRank }) => meanRank === best).map(({ method }) => method)
}

function findings(comparison: RankComparison, control?: string): string[] {
  const { ranks, pairs, datasets } = comparison
  if (ranks.length === 0) {
    return ['Nothing can be compared: that takes two methods and a data set with no gap.']
  }
  const scope = counted(datasets.length, 'data set')
  if (pairs.every(({ ties }) => ties === datasets.length)) {
    return [`The methods tie throughout, on ${scope}, so there is no difference to test.`]
  }
  const best = ranks.reduce((least, { meanRank }) => Math.min(least, meanRank), Infinity)
  const leaders = leadersOf(comparison)
  const verb = leaders.length === 1 ? 'has' : 'share'
  return [
    `${namesOf(leaders)} ${verb} the best mean rank (${formatNumber(best, 2)}) over ${scope}.`,
    ...testSentences(comparison, control ?? leaders[0]),
  ]
}

/** With a `control`, the comparison's pairs are only the tests against it. */
export function rankConclusion(comparison: RankComparison, control?: string): string {
  return [...findings(comparison, control), ...gapSentences(comparison)].join(' ')
}

export function rankNotes(comparison: RankComparison): string[] {
  const { ranks, friedman, imanDavenport, control, datasets, pairs } = comparison
  const notes: string[] = []
  if (ranks.length === 2)
    notes.push("Friedman's test needs three methods; Wilcoxon's serves for two.")
  if (friedman.p !== null && imanDavenport.p === null) {
    notes.push("Every data set ranks the methods alike, so Iman and Davenport's F is undefined.")
  }
  if (friedman.p !== null && friedman.p >= LEVEL && (imanDavenport.p ?? 1) < LEVEL) {
    notes.push(
      "Iman and Davenport's test is significant; the conclusion follows Friedman's, which is more cautious.",
    )
  }
  if (friedman.p !== null && friedman.p >= LEVEL && pairs.some(({ better }) => better !== null)) {
    notes.push(
      "A pair differs by Wilcoxon's test, but the conclusion counts that only after a significant Friedman test.",
    )
  }
  if (control?.tests.some(({ pHolm }) => pHolm < LEVEL) && ranks.length > 2) {
    const fewer =
      pairs.length > control.tests.length
        ? " and adjusts for fewer tests than Wilcoxon's"
        : ", unlike Wilcoxon's"
    notes.push(`Holm's test against the control uses ranks alone${fewer}, so the two can disagree.`)
  }
  if (!control && ranks.length > 0 && datasets.length > 1) {
    notes.push('The control is left out, so nothing is tested against it.')
  }
  if (control && !control.wasChosen) {
    notes.push(
      'The control is the best-ranked method, which flatters it. For a claim, name the control that you had in mind before the results.',
    )
  }
  return notes
}
