/** The largest groups whose mean ranks differ by less than `critical`, as positions in `ranks`. */
export function cliquesOf(ranks: number[], critical: number): number[][] {
  const order = [...ranks.keys()].sort((a, b) => ranks[a] - ranks[b])
  const runs = order.map((first, place) =>
    order.slice(place).filter((other) => ranks[other] - ranks[first] < critical),
  )
  // A run that ends where the one before it does is a part of that one.
  return runs.filter((run, place) => run.length > 1 && run.at(-1) !== runs[place - 1]?.at(-1))
}
