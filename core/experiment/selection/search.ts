// The settings that a search tries.
import type { ParameterValue } from '#core/base/declaration'
import { exp, ln } from '#core/base/math'
import type { Random } from '#core/base/random'
import type { Choices } from '#core/methods/learners/learner'
import type { Candidates, Interval, Tuning } from './types'

/** Draws that repeat a setting are thrown away, up to this many for each that is wanted. */
const DRAWS_PER_SETTING = 50
/** Enough to search with, and few enough to read and to type into a preset. */
const DIGITS = 4

/** Infinite where there is an interval. */
export function gridSize(parameters: Record<string, Candidates>): number {
  const sizes = Object.values(parameters).map((own) => (Array.isArray(own) ? own.length : Infinity))
  return sizes.reduce((product, size) => product * size, 1)
}

/** A random search over lists that its budget covers is a grid too. */
export function triesAll({ parameters, search, budget }: Tuning): boolean {
  return search === 'grid' || gridSize(parameters) <= budget
}

/** Every combination, the last parameter changing fastest. */
export function gridOf(lists: [string, ParameterValue[]][]): Choices[] {
  return lists.reduce<Choices[]>(
    (grid, [name, values]) =>
      grid.flatMap((others) => values.map((value) => ({ ...others, [name]: value }))),
    [{}],
  )
}

/** A narrow interval needs more, or every draw would round to one of its ends. */
function digitsFor({ min, max }: Interval): number {
  const size = Math.max(Math.abs(min), Math.abs(max))
  return Math.min(17, DIGITS + Math.max(0, Math.floor(ln(size / (max - min)) / Math.LN10)))
}

function drawFrom(interval: Interval, isWhole: boolean, random: Random): number {
  const { min, max, scale } = interval
  const top = isWhole ? max + 1 : max
  const share = random.float()
  const drawn = scale === 'log' ? min * exp(share * ln(top / min)) : min + share * (top - min)
  const rounded = isWhole ? Math.floor(drawn) : Number(drawn.toPrecision(digitsFor(interval)))
  return Math.min(max, Math.max(min, rounded))
}

export function settingsToTry(
  tuning: Tuning,
  isWhole: (address: string) => boolean,
  random: Random,
): Choices[] {
  const { parameters, budget } = tuning
  // A job's key ignores the order of a preset's keys, so its result must too.
  const entries = Object.entries(parameters).sort(([a], [b]) => (a < b ? -1 : 1))
  if (triesAll(tuning)) return gridOf(entries as [string, ParameterValue[]][])
  const drawn = new Map<string, Choices>()
  for (let draw = 0; draw < budget * DRAWS_PER_SETTING && drawn.size < budget; draw++) {
    const values = entries.map(([address, own]): [string, ParameterValue] => [
      address,
      Array.isArray(own) ? own[random.below(own.length)] : drawFrom(own, isWhole(address), random),
    ])
    drawn.set(JSON.stringify(values), Object.fromEntries(values))
  }
  return [...drawn.values()]
}
