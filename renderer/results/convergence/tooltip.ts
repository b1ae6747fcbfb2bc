import type { TooltipComponentOption } from 'echarts'
import type { Point } from '#core/report/figures/convergence'
import { axisTooltip, percent } from '../../charts/options'
import type { ChartTheme } from '../../charts/theme'
import type { Chart } from './chart-option'

function pointText({ mean, sd }: Point, folds: number, { view }: Chart): string {
  const shown = view === 'share' ? percent : (value: number): string => value.toPrecision(3)
  return folds > 1 ? `${shown(mean)} ± ${shown(sd)}` : shown(mean)
}

export function tooltipOption(chart: Chart, theme: ChartTheme): TooltipComponentOption {
  return axisTooltip(theme, (round) => ({
    title: `Round ${round}`,
    rows: chart.lines.map(({ name, colour, points, folds }) => {
      const point = points.at(round)
      return { colour, name, value: point ? pointText(point, folds, chart) : 'no value' }
    }),
  }))
}
