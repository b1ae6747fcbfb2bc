import { isNoise } from './ranks'
import { LEVEL, type Pair } from './types'

interface PairTest {
  p: number | null
  /** Positive where the test leans to the first method. */
  lead: number
}

/** Holm's step-down adjustment, in the order given. */
export function holm(ps: number[]): number[] {
  const order = [...ps.keys()].sort((a, b) => ps[a] - ps[b])
  const adjusted = [...ps]
  let highest = 0
  for (const [place, at] of order.entries()) {
    highest = Math.max(highest, (ps.length - place) * ps[at])
    adjusted[at] = Math.min(1, highest)
  }
  return adjusted
}

/**
 * Tests every pair of methods on their differences, or each method against the `control`, and
 * adjusts over those tests. `rows` hold a merit for each method: higher is better, and null is left
 * out of that method's pairs.
 */
export function testPairs<Result extends PairTest>(
  methods: string[],
  rows: (number | null)[][],
  test: (differences: number[], sizes: number[]) => Result,
  control?: string,
): { pair: Pair; result: Result }[] {
  const positions = [...methods.keys()]
  const rivalsOf = (first: number): number[] =>
    control === undefined
      ? positions.slice(first + 1)
      : positions.filter((at) => at !== first && methods[at] === control)
  const tested = methods.flatMap((a, first) =>
    rivalsOf(first).map((second) => {
      const both = rows.flatMap((row) => {
        const [x, y] = [row[first], row[second]]
        return x === null || y === null ? [] : { x, y }
      })
      const sizes = both.map(({ x, y }) => Math.max(Math.abs(x), Math.abs(y)))
      const differences = both.map(({ x, y }, at) => (isNoise(x - y, sizes[at]) ? 0 : x - y))
      const wins = differences.filter((difference) => difference > 0).length
      const losses = differences.filter((difference) => difference < 0).length
      const record = { wins, ties: differences.length - wins - losses, losses }
      return { a, b: methods[second], record, result: test(differences, sizes) }
    }),
  )
  // A pair that cannot be tested still counts, so it never makes the others look better.
  const adjusted = holm(tested.map(({ result }) => result.p ?? 1))
  return tested.map(({ a, b, record, result }, at) => {
    const { p, lead } = result
    const leader = lead > 0 ? a : b
    const better = adjusted[at] < LEVEL ? leader : null
    return { pair: { a, b, p, pHolm: p === null ? null : adjusted[at], ...record, better }, result }
  })
}
