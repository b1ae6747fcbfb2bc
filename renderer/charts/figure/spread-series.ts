import type { CustomSeriesOption } from 'echarts'
import type { PlotPanel, Series } from '#core/report/figures/figure'
import { placed } from './axis'

const CAP = 3

/** The [x, low, high] of each unbroken stretch. */
function stretches({ x, spread }: Series, panel: PlotPanel): number[][][] {
  const found: number[][][] = [[]]
  x.forEach((at, point) => {
    const ends = [spread?.low[point] ?? NaN, spread?.high[point] ?? NaN]
    const isDrawn = placed(panel.x, at) !== null && ends.every((y) => placed(panel.y, y) !== null)
    if (isDrawn) found[found.length - 1].push([at, ...ends])
    else found.push([])
  })
  return found.filter((stretch) => stretch.length > 0)
}

function barPath([x, low]: number[], [, high]: number[]): string {
  return `M${x} ${low}V${high}M${x - CAP} ${low}h${2 * CAP}M${x - CAP} ${high}h${2 * CAP}`
}

/** A series' band or error bars, for which ECharts has no series of its own. */
export function spreadSeries(series: Series, panel: PlotPanel, colour: string): CustomSeriesOption {
  const parts = stretches(series, panel)
  const isBand = series.spread?.as === 'band'
  // Many bands on top of each other would hide the lines.
  const opacity = Math.min(0.13, 0.65 / panel.series.length)
  return {
    type: 'custom',
    // The data only make the axes fit: the first item draws it all, as one path.
    data: parts.flat(),
    encode: { x: 0, y: [1, 2] },
    clip: true,
    silent: true,
    z: 1,
    tooltip: { show: false },
    renderItem: ({ dataIndexInside }, api) => {
      if (dataIndexInside > 0) return null
      const paths = parts.map((part) => {
        const lows = part.map(([x, low]) => api.coord([x, low]))
        const highs = part.map(([x, , high]) => api.coord([x, high]))
        if (isBand) return `M${[...lows, ...highs.reverse()].join('L')}Z`
        return lows.map((low, point) => barPath(low, highs[point])).join('')
      })
      return {
        type: 'path',
        shape: { pathData: paths.join('') },
        style: isBand ? { fill: colour, opacity } : { fill: 'none', stroke: colour },
      }
    },
  }
}
