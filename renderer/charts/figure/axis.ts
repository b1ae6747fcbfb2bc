import type { XAXisComponentOption, YAXisComponentOption } from 'echarts'
import { format } from 'echarts/core'
import type { Axis } from '#core/report/figures/figure'
import { axisStyle, percent } from '../options'
import type { ChartTheme } from '../theme'

type AxisOption = XAXisComponentOption & YAXisComponentOption

/** As a share of the axis. */
const END_ROOM = 0.04

/** Four significant digits, but a whole number is never rounded. */
export function numberText(value: number): string {
  if (!Number.isFinite(value)) return 'no value'
  const shown = Math.abs(value) >= 1000 ? Math.round(value) : Number(value.toPrecision(4))
  return String(shown).replace('-', '−')
}

export function valueText(axis: Axis, value: number): string {
  return axis.categories?.[value] ?? (axis.percent ? percent : numberText)(value)
}

/** Null, which ECharts leaves as a gap, where the axis has no place for the value. */
export function placed(axis: Axis, value: number): number | null {
  return Number.isFinite(value) && (axis.scale !== 'log' || value > 0) ? value : null
}

/** Keeps the error bars at both ends off the plot's edge. */
export function withEndRoom(option: AxisOption, axis: Axis): AxisOption {
  if (axis.categories || axis.range) return option
  const beyond = (end: number, other: number): number =>
    axis.scale === 'log' ? end * (end / other) ** END_ROOM : end + (end - other) * END_ROOM
  return {
    ...option,
    min: ({ min, max }) => beyond(min, max),
    max: ({ min, max }) => beyond(max, min),
    // The ends are no longer round numbers.
    axisLabel: { ...option.axisLabel, showMinLabel: false, showMaxLabel: false },
    axisTick: { show: false },
  } as AxisOption
}

export function axisOption(axis: Axis, direction: 'x' | 'y', theme: ChartTheme): AxisOption {
  const style = axisStyle(theme)
  const common = {
    ...style,
    name: axis.title,
    nameGap: direction === 'x' ? 26 : 44,
    inverse: axis.reversed,
    splitLine: { show: direction === 'y', lineStyle: { color: theme.grid } },
  }
  if (axis.categories) {
    return {
      ...common,
      type: 'category',
      data: axis.categories,
      axisTick: { show: true, alignWithLabel: true },
      axisLabel: { ...style.axisLabel, width: 160, overflow: 'truncate' },
    }
  }
  const numeric = {
    ...common,
    min: axis.range?.[0],
    max: axis.range?.[1],
    axisLabel: {
      ...style.axisLabel,
      formatter: axis.percent ? percent : numberText,
      hideOverlap: true,
    },
  }
  if (axis.scale === 'log') return { ...numeric, type: 'log' }
  return { ...numeric, type: 'value', scale: true, minInterval: axis.whole ? 1 : undefined }
}

/** Cuts a name in the middle, since its end holds "(imported)" or what sets it apart, as "γ=2". */
export function shortenedName(name: string, width: number, theme: ChartTheme): string {
  const fits = (text: string): boolean =>
    format.getTextRect(text, `12px ${theme.font}`).width <= width
  if (fits(name)) return name
  const letters = [...name]
  const end = `…${letters.splice(-' (imported)'.length).join('')}`
  // No letter is narrower than two pixels.
  const start = letters.slice(0, width / 2)
  while (start.length > 0 && !fits(start.join('') + end)) start.pop()
  return start.join('').trimEnd() + end
}
