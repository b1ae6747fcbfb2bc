import { greatest, least } from 'd3-array'
import type { Point } from './shapes'

/** In points: about one dot at 300 dpi. */
const GRAIN = 0.25

export const isPlaced = ([x, y]: Point): boolean => !Number.isNaN(x + y)

/** The runs of items that are `present`. */
export function stretches<Item>(items: Item[], present: (item: Item) => boolean): Item[][] {
  const runs: Item[][] = [[]]
  for (const item of items) {
    if (present(item)) runs[runs.length - 1].push(item)
    else if (runs[runs.length - 1].length > 0) runs.push([])
  }
  return runs.filter((run) => run.length > 0)
}

/** Holds each y until the next x. */
export function stepped(points: Point[]): Point[] {
  return points.flatMap((point, at): Point[] =>
    at ? [[point[0], points[at - 1][1]], point] : [point],
  )
}

/** Keeps the first, highest, lowest and last point of each column of dots, so no spike is lost. */
export function thinned(points: Point[]): Point[] {
  const columnOf = (at: number): number => Math.floor(points[at][0] / GRAIN)
  const kept: Point[] = []
  for (let start = 0, end = 0; start < points.length; start = end) {
    while (end < points.length && columnOf(end) === columnOf(start)) end++
    const column = points.slice(start, end)
    const extremes = [least(column, ([, y]) => y), greatest(column, ([, y]) => y)]
    const last = column.length - 1
    kept.push(...column.filter((point, at) => at === 0 || at === last || extremes.includes(point)))
  }
  return kept
}

/** Without the points whose marker another would hide. */
export function distinct(points: Point[]): Point[] {
  const cellOf = (point: Point): string => point.map((at) => Math.round(at / GRAIN / 2)).join()
  return [...new Map(points.map((point) => [cellOf(point), point])).values()]
}

/** Places on a line that are `spacing` apart, the first after `phase` of that. */
export function spacedAlong(points: Point[], spacing: number, phase: number): Point[] {
  const places: Point[] = []
  let next = spacing * phase
  // Measured from left to right, since a noisy line is far longer than it looks.
  for (let at = 1; at < points.length; at++) {
    const [[x0, y0], [x1, y1]] = [points[at - 1], points[at]]
    const length = Math.abs(x1 - x0)
    for (; next < length && places.length < 1000; next += spacing) {
      places.push([x0 + ((x1 - x0) * next) / length, y0 + ((y1 - y0) * next) / length])
    }
    next -= length
  }
  return places
}
