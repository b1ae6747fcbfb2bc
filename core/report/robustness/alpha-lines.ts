// IBA is linear in α on each fold, and so is any mean of it: two values give a method's whole line.
import type { ExperimentResults } from '#core/experiment/results/types'
import type { Averaging } from '../averaging'
import { namesOf } from '../comparison/wording'
import { formatNumber } from '../tables/table'
import { leaderboardOf } from './leaderboard'

export interface AlphaLine {
  method: string
  /** IBA at α = 0. */
  level: number
  slope: number
}

/** A stretch of α with one leader, or with several whose lines are the same. */
export interface LeadInterval {
  from: number
  to: number
  leaders: AlphaLine[]
}

/** Values closer than this differ only by rounding. */
const TIE = 1e-10

export const ibaAt = ({ level, slope }: AlphaLine, alpha: number): number => level + slope * alpha

const crossing = (a: AlphaLine, b: AlphaLine): number => (b.level - a.level) / (a.slope - b.slope)

const areSame = (a: AlphaLine, b: AlphaLine): boolean =>
  Math.abs(a.level - b.level) < TIE && Math.abs(a.slope - b.slope) < TIE

export function alphaLines(results: ExperimentResults, averaging: Averaging): AlphaLine[] {
  const [zero, one] = [0, 1].map((ibaAlpha) =>
    leaderboardOf(results, { metric: 'iba', ibaAlpha, averaging }),
  )
  return zero.methods.map((method, at) => ({
    method,
    level: zero.means[at],
    slope: one.means[at] - zero.means[at],
  }))
}

/** From α = −1 to 1. A line that only touches the top, at a single α, has no interval. */
export function leadIntervals(lines: AlphaLine[]): LeadInterval[] {
  const crossings = lines.flatMap((a, at) => lines.slice(0, at).map((b) => crossing(a, b)))
  const cuts = [-1, ...crossings.filter((at) => Math.abs(at) < 1).sort((a, b) => a - b), 1]
  const intervals: LeadInterval[] = []
  for (let cut = 1; cut < cuts.length && lines.length > 0; cut++) {
    const middle = (cuts[cut - 1] + cuts[cut]) / 2
    const top = Math.max(...lines.map((line) => ibaAt(line, middle)))
    const leaders = lines.filter((line) => top - ibaAt(line, middle) < TIE)
    // Different lines tie here only in a sliver that rounding has opened at their crossing.
    if (!leaders.every((line) => areSame(line, leaders[0]))) continue
    const last = intervals.at(-1)
    if (last && areSame(last.leaders[0], leaders[0])) continue
    const from = last ? crossing(last.leaders[0], leaders[0]) : -1
    if (last) last.to = from
    intervals.push({ from, to: 1, leaders })
  }
  return intervals
}

export const leaderNames = ({ leaders }: LeadInterval): string[] =>
  leaders.map(({ method }) => method)

export const alphaText = (alpha: number): string => `α = ${formatNumber(alpha, 3)}`

/** '"A" leads up to α = 0.125, then "B"'. There are at least two intervals. */
export function describeLeads(intervals: LeadInterval[]): string {
  const parts = intervals.map((interval, at) => {
    const verb = interval.leaders.length > 1 ? ' share the lead' : ' leads'
    const end = at < intervals.length - 1 ? ` up to ${alphaText(interval.to)}` : ''
    return namesOf(leaderNames(interval)) + (at === 0 ? verb : '') + end
  })
  return parts.join(', then ')
}
