/** A two-column figure at 300 dpi has about this many dots across a panel. */
const DOTS = 2000

function dotSize(values: ArrayLike<number>): number {
  let [least, most] = [Infinity, -Infinity]
  for (let at = 0; at < values.length; at++) {
    if (values[at] < least) least = values[at]
    if (values[at] > most) most = values[at]
  }
  return (most - least) / DOTS
}

/**
 * The positions of enough points to draw a line or its steps within a dot of where all would.
 * Each of `coordinates` has a value for every point. Both ends of a jump, and gaps, are kept.
 */
export function visiblePoints(...coordinates: ArrayLike<number>[]): number[] {
  const { length } = coordinates[0]
  const dots = coordinates.map(dotSize)
  const isNear = (a: number, b: number): boolean =>
    coordinates.every((values, axis) => Math.abs(values[a] - values[b]) <= dots[axis])
  const kept: number[] = []
  for (let at = 0, last = 0; at < length; at++) {
    const isEnd = at === 0 || at === length - 1
    if (isEnd || !isNear(at, last) || !isNear(at + 1, last)) kept.push((last = at))
  }
  return kept
}

/** Less the points that lie on the way between their neighbours, along either axis. */
export function corners(x: ArrayLike<number>, y: ArrayLike<number>, points: number[]): number[] {
  return points.filter((at, place) => {
    if (place === 0 || place === points.length - 1) return true
    const [before, after] = [points[place - 1], points[place + 1]]
    const isOnTheWay = (fixed: ArrayLike<number>, moving: ArrayLike<number>): boolean =>
      fixed[before] === fixed[at] &&
      fixed[at] === fixed[after] &&
      (moving[at] - moving[before]) * (moving[after] - moving[at]) > 0
    return !isOnTheWay(x, y) && !isOnTheWay(y, x)
  })
}
