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
