import { rank } from '#core/metrics/stats/ranks'

/** By rank: 1 for the best of the values and 0 for the worst. Null where nothing is compared. */
export function shadesOf(values: (number | null)[], lowerIsBetter: boolean): (number | null)[] {
  const present = values.filter((value) => value !== null)
  const { ranks } = rank(present.map((value) => (lowerIsBetter ? -value : value)))
  return values.map((value) =>
    value === null || present.length < 2
      ? null
      : (ranks[present.indexOf(value)] - 1) / (present.length - 1),
  )
}
