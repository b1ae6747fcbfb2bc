// The parts of an ECharts option that every chart shares.
import type { SeriesOption, TooltipComponentOption, XAXisComponentOption } from 'echarts'
import type { ChartTheme } from './theme'

type AxisStyle = Pick<
  XAXisComponentOption,
  'nameLocation' | 'nameTextStyle' | 'axisLine' | 'axisTick'
> & { axisLabel: { color: string } }

interface TooltipRow {
  colour: string
  name: string
  value: string
}

export interface TooltipText {
  title: string
  rows: TooltipRow[]
}

const POINTER_GAP = 16

export function percent(share: number): string {
  return `${Number((share * 100).toFixed(1))}%`
}

export function axisStyle(theme: ChartTheme): AxisStyle {
  return {
    nameLocation: 'middle',
    nameTextStyle: { color: theme.text },
    axisLine: { show: true, onZero: false, lineStyle: { color: theme.muted } },
    axisTick: { show: true },
    axisLabel: { color: theme.muted },
  }
}

/** Names go in as text nodes. ECharts would read a returned string as HTML. */
function element(tag: string, ...children: (string | Node)[]): HTMLElement {
  const made = document.createElement(tag)
  made.append(...children)
  return made
}

function tooltipContent({ title, rows }: TooltipText): HTMLElement {
  const cells = rows.flatMap(({ colour, name, value }) => {
    const dot = element('span', '●')
    dot.style.color = colour
    return [dot, element('span', name), element('span', value)]
  })
  const content = element('div', element('strong', title), ...cells)
  content.className = 'chart-tooltip'
  content.role = 'tooltip'
  return content
}

/** Keeps to the whole figure: kept to one small panel, a long list would hide what it reads. */
function besidePointer([x, y]: number[], tooltip: HTMLElement): number[] {
  const chart = tooltip.parentElement
  if (!chart) return [x, y]
  const { left, height } = chart.getBoundingClientRect()
  const room = (chart.closest('figure') ?? chart).getBoundingClientRect()
  const { offsetWidth, offsetHeight } = tooltip
  const fitsRight = left + x + POINTER_GAP + offsetWidth <= room.right
  return [
    fitsRight ? x + POINTER_GAP : Math.max(room.left - left, x - POINTER_GAP - offsetWidth),
    Math.max(0, Math.min(y + POINTER_GAP, height - offsetHeight)),
  ]
}

function tooltipStyle(theme: ChartTheme): TooltipComponentOption {
  return {
    position: (pointer, _, tooltip) => besidePointer(pointer, tooltip as HTMLElement),
    transitionDuration: 0,
    backgroundColor: theme.surface,
    borderColor: theme.grid,
    textStyle: { color: theme.text, fontSize: 12 },
  }
}

/** `describe` is given where the pointer is: among the series' data, and as an x. */
export function axisTooltip(
  theme: ChartTheme,
  describe: (position: number, at: number) => TooltipText,
): TooltipComponentOption {
  return {
    ...tooltipStyle(theme),
    trigger: 'axis',
    formatter: (hovered) => {
      const [first] = [hovered].flat()
      const at = Number([first.value].flat()[0])
      return tooltipContent(describe(first.dataIndex, at))
    },
  }
}

/** For one series. `describe` is given the position of the mark that the pointer is over. */
export function itemTooltip(
  theme: ChartTheme,
  describe: (position: number) => TooltipText,
): SeriesOption['tooltip'] {
  return {
    ...tooltipStyle(theme),
    trigger: 'item',
    formatter: (hovered) => tooltipContent(describe([hovered].flat()[0].dataIndex)),
  }
}
