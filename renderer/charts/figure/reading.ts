import type { Series } from '#core/report/figures/figure'
import { numberText } from './axis'

function pointText({ y, spread, readings }: Series, point: number): string {
  if (readings) return readings[point]
  const ends = spread ? [spread.low[point], spread.high[point]] : [NaN]
  const range = ends.every(Number.isFinite) ? ` (${ends.map(numberText).join(' to ')})` : ''
  return numberText(y[point]) + range
}

/** What a tooltip says of a series at an x; null where the series has nothing there. */
export function readingAt(series: Series, at: number): string | null {
  const { x, y, mark } = series
  const first = x.indexOf(at)
  const last = x.lastIndexOf(at)
  if (first >= 0) {
    // A ROC curve may rise straight up.
    const rises = first !== last && y[first] !== y[last]
    return rises ? `${numberText(y[first])} to ${numberText(y[last])}` : pointText(series, first)
  }

  // Between marked points nothing was measured.
  if (mark !== 'line' && mark !== 'step') return null
  const from = x.findIndex((start, point) => (start - at) * (x[point + 1] - at) < 0)
  if (from < 0 || !Number.isFinite(y[from] + y[from + 1])) return null
  if (mark === 'step' || y[from] === y[from + 1]) return numberText(y[from])
  const share = (at - x[from]) / (x[from + 1] - x[from])
  return `≈ ${numberText(y[from] + share * (y[from + 1] - y[from]))}`
}
