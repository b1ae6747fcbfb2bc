import { init } from 'echarts'
import { expect, it } from 'vitest'
import type { ChartTheme } from '../../../renderer/charts/theme'
import { distributionOption } from '../../../renderer/data/profile/distribution-option'

/** The shares that are written along the axis when one class of 100 rows falls into these bins. */
function axisShares(counts: number[]) {
  const categories = counts.map((_, bin) => `c${bin}`)
  const option = distributionOption(
    { name: 'x', kind: 'nominal', categories, hasOther: false, counts: [counts], missing: [0] },
    [{ name: 'yes', colour: 'red', labels: [0], rows: 100 }],
    {} as ChartTheme,
  )
  const chart = init(null, null, { renderer: 'svg', ssr: true, width: 300, height: 200 })
  chart.setOption(option)
  const svg = chart.renderToSVGString()
  chart.dispose()
  return [...svg.matchAll(/>(\d+)%</g)].map(([, share]) => Number(share))
}

it('fits the axis to low bars', () => {
  expect(axisShares([30, 30, 20, 20])).toEqual([0, 10, 20, 30])
})

it('ends the axis at 100%, in even steps', () => {
  expect(axisShares([99, 1])).toEqual([0, 25, 50, 75, 100])
})
