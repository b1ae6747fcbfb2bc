import type { EChartsOption, LineSeriesOption, YAXisComponentOption } from 'echarts'
import type { ConvergenceLine, Point } from '#core/report/figures/convergence'
import {
  ENOUGH_OF_FALL,
  type ConvergenceView,
  type Panel,
} from '#core/report/figures/convergence-views'
import type { MethodStyle } from '#core/report/figures/method-style'
import { axisStyle, percent } from '../../charts/options'
import type { ChartTheme } from '../../charts/theme'

export interface DrawnLine extends ConvergenceLine, MethodStyle {
  name: string
  gamma: string
  isResampled: boolean
}

export interface Chart {
  view: ConvergenceView
  panel: Panel
  lines: DrawnLine[]
}

/** More labels than this pile up where the lines end together. */
const MOST_LABELS = 5
/** ECharts would take the line's height from a Chinese letter, which the fonts may lack. */
const END_LABEL = { fontSize: 11, lineHeight: 12, distance: 15 }

function byRound({ points }: DrawnLine, value: (point: Point) => number): (number | null)[][] {
  return points.map((point, round) => [round, point && value(point)])
}

/** ECharts has no band: it is an unseen lower edge with the band's height stacked on it. */
function bandSeries(line: DrawnLine): LineSeriesOption[] {
  const edge: LineSeriesOption = {
    type: 'line',
    stack: `band-${line.method}`,
    stackStrategy: 'all',
    symbol: 'none',
    lineStyle: { opacity: 0 },
    silent: true,
    z: 1,
  }
  return [
    { ...edge, data: byRound(line, ({ mean, sd }) => mean - sd) },
    {
      ...edge,
      data: byRound(line, ({ sd }) => 2 * sd),
      areaStyle: { color: line.colour, opacity: 0.13 },
    },
  ]
}

/** Of many lines, those that end lowest and highest. The table below the charts names them all. */
function labelledLines(lines: DrawnLine[]): DrawnLine[] {
  if (lines.length <= MOST_LABELS) return lines
  const end = ({ points }: DrawnLine): number => points.findLast(Boolean)?.mean ?? NaN
  const ordered = lines.filter((line) => !Number.isNaN(end(line))).sort((a, b) => end(a) - end(b))
  return [...ordered.slice(0, 1), ...ordered.slice(-1)]
}

function meanSeries(line: DrawnLine, isLabelled: boolean, theme: ChartTheme): LineSeriesOption {
  const { colour, dash, round, points } = line
  // Otherwise a resampled method would bear the same label as the plain one at its γ.
  const formatter = line.isResampled ? `${line.gamma}\nresampled` : line.gamma
  const converged = round === null ? [] : [{ name: '', coord: [round, points[round]?.mean ?? 0] }]
  return {
    type: 'line',
    data: byRound(line, ({ mean }) => mean),
    color: colour,
    showSymbol: false,
    symbol: 'circle',
    lineStyle: { width: 1.8, type: dash.length > 0 ? dash : 'solid' },
    emphasis: { disabled: true },
    endLabel: { ...END_LABEL, show: isLabelled, formatter, color: colour },
    labelLayout: { moveOverlap: 'shiftY' },
    markPoint: {
      data: converged,
      symbol: 'circle',
      symbolSize: 9,
      silent: true,
      label: { show: false },
      itemStyle: { color: colour, borderColor: theme.surface, borderWidth: 1.5 },
    },
  }
}

function ruleSeries(theme: ChartTheme): LineSeriesOption {
  return {
    type: 'line',
    markLine: {
      data: [{ yAxis: ENOUGH_OF_FALL }],
      symbol: 'none',
      silent: true,
      label: {
        position: 'insideEndBottom',
        formatter: percent(ENOUGH_OF_FALL),
        color: theme.muted,
      },
      lineStyle: { color: theme.muted, width: 1, type: 'dotted' },
    },
  }
}

/** A constant model's AUC of 0.5 at round 0 would squeeze all later rounds into a sliver. */
function lowestAfterStart(lines: DrawnLine[]): number {
  const lowest = lines
    .flatMap(({ points }) => points.slice(1))
    .reduce((least, point) => (point ? Math.min(least, point.mean - point.sd) : least), 0.99)
  return Math.max(0, Math.floor(lowest * 50) / 50)
}

function valueRange({ view, panel, lines }: Chart): Pick<YAXisComponentOption, 'min' | 'max'> {
  // A band just past 100% would otherwise get a whole empty step of the axis.
  if (view === 'share') return { max: ({ max }) => Math.max(1.1, max) }
  if (view === 'raw') return { min: 0 }
  return { min: panel.curve === 'heldOutAuc' ? lowestAfterStart(lines) : 0, max: 1 }
}

export function chartOption(chart: Chart, withBands: boolean, theme: ChartTheme): EChartsOption {
  const { view, panel, lines } = chart
  const isShare = view === 'share'
  const labelled = labelledLines(lines)
  const axis = { ...axisStyle(theme), type: 'value' } as const
  return {
    animation: false,
    textStyle: { fontFamily: theme.font },
    grid: { left: 58, right: 74, top: 10, bottom: 42 },
    xAxis: {
      ...axis,
      name: 'Boosting round',
      nameGap: 26,
      max: 'dataMax',
      minInterval: 1,
      splitLine: { show: false },
    },
    yAxis: {
      ...axis,
      ...valueRange(chart),
      name: panel.axis,
      nameGap: 44,
      axisLabel: { ...axis.axisLabel, ...(isShare && { formatter: percent, showMaxLabel: false }) },
      splitLine: { showMaxLine: !isShare, lineStyle: { color: theme.grid } },
    },
    series: [
      ...lines.map((line) => meanSeries(line, labelled.includes(line), theme)),
      ...(withBands ? lines.flatMap(bandSeries) : []),
      ...(isShare ? [ruleSeries(theme)] : []),
    ],
  }
}
