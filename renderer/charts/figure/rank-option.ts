// Demšar's diagram: the ranks along the top, bars under them, and the names to either side.
import type { CustomSeriesOption, CustomSeriesRenderItemReturn, EChartsOption } from 'echarts'
import type { RankPanel } from '#core/report/figures/figure'
import { axisStyle, itemTooltip } from '../options'
import type { ChartTheme } from '../theme'
import { numberText, shortenedName } from './axis'

type Shape = Extract<CustomSeriesRenderItemReturn, { type: 'group' }>['children'][number]

// In pixels from the top.
const RULER = 24
const AXIS = 78
const BAR_STEP = 8
const NAME_STEP = 20

function barsEnd({ cliques }: RankPanel): number {
  return AXIS + BAR_STEP * (cliques.length + 1)
}

export function ranksHeight(panel: RankPanel): number {
  return barsEnd(panel) + NAME_STEP * (Math.ceil(panel.methods.length / 2) + 1)
}

function line(points: number[][], stroke: string, lineWidth = 1): Shape {
  return { type: 'polyline', shape: { points }, style: { stroke, lineWidth, fill: 'none' } }
}

function text(words: string, [x, y]: number[], theme: ChartTheme, style: object): Shape {
  const font = { fill: theme.text, fontFamily: theme.font, fontSize: 12 }
  return { type: 'text', style: { text: words, x, y, verticalAlign: 'middle', ...font, ...style } }
}

function nameSeries(panel: RankPanel, theme: ChartTheme): CustomSeriesOption {
  const sorted = panel.methods.toSorted((a, b) => a.rank - b.rank)
  return {
    type: 'custom',
    data: sorted.map(({ rank }) => [rank, 0]),
    renderItem: ({ dataIndex: place }, api) => {
      const { label, rank } = sorted[place]
      const isLeft = place < sorted.length / 2
      const outwards = isLeft ? -1 : 1
      const y = barsEnd(panel) + NAME_STEP * (0.5 + (isLeft ? place : sorted.length - 1 - place))
      const [x] = api.coord([rank, 0])
      const edge = api.coord([isLeft ? 1 : sorted.length, 0])[0] + 8 * outwards
      const room = (isLeft ? edge : api.getWidth() - edge) - 46
      const align = isLeft ? 'right' : 'left'
      const elbow = [
        [x, AXIS],
        [x, y],
        [edge, y],
      ]
      const children = [
        line(elbow, theme.muted),
        text(rank.toFixed(2), [edge + 4 * outwards, y], theme, { align, fill: theme.muted }),
        text(shortenedName(label, room, theme), [edge + 42 * outwards, y], theme, { align }),
      ]
      return { type: 'group', children }
    },
    tooltip: itemTooltip(theme, (place) => ({
      title: sorted[place].label,
      rows: [{ colour: theme.muted, name: 'Mean rank', value: numberText(sorted[place].rank) }],
    })),
  }
}

function barSeries(panel: RankPanel, theme: ChartTheme): CustomSeriesOption {
  const { methods, cliques, criticalDifference } = panel
  return {
    type: 'custom',
    data: [[1, 0]],
    silent: true,
    z: 3,
    renderItem: (_, api) => {
      const xOf = (rank: number): number => api.coord([rank, 0])[0]
      const children = cliques.map((clique, row) => {
        const ranks = clique.map((method) => methods[method].rank)
        const ends = [xOf(Math.min(...ranks)) - 4, xOf(Math.max(...ranks)) + 4]
        return line(
          ends.map((x) => [x, AXIS + BAR_STEP * (row + 1)]),
          theme.text,
          3.5,
        )
      })
      if (Number.isFinite(criticalDifference)) {
        const [from, to] = [xOf(1), xOf(1 + criticalDifference)]
        const ruler = [from, to].flatMap((x) => [0, -4, 4, 0].map((dy) => [x, RULER + dy]))
        const words = `Critical difference = ${criticalDifference.toFixed(3)}`
        children.push(line(ruler, theme.text), text(words, [from, RULER - 14], theme, {}))
      }
      return { type: 'group', children }
    },
  }
}

export function rankOption(panel: RankPanel, theme: ChartTheme): EChartsOption {
  const count = panel.methods.length
  return {
    grid: { left: '28%', right: '28%', top: AXIS, bottom: 0, outerBoundsMode: 'none' },
    tooltip: { trigger: 'item' },
    xAxis: {
      ...axisStyle(theme),
      type: 'value',
      name: 'Mean rank',
      nameGap: 24,
      position: 'top',
      min: 1,
      max: count,
      interval: 1,
      splitLine: { show: false },
    },
    yAxis: { show: false },
    series: [nameSeries(panel, theme), barSeries(panel, theme)],
  }
}
