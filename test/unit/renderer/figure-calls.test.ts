import { expect, test } from 'vitest'
import { CALLS } from '#core/api/calls'

test("a figure's gaps reach the main process as gaps, not as zeros", () => {
  const series = [{ label: 'A', style: 0, mark: 'line', x: [0, 1, 2], y: [1, NaN, 0] }]
  const panels = [{ kind: 'plot', x: { title: 'x' }, y: { title: 'y' }, series }]
  const figure = { name: 'a', caption: '', notes: [], cautions: [], legend: [], panels }
  const request = { figure, width: 'one-column', format: 'svg' }
  expect(CALLS['figures.save'].schema.parse(JSON.parse(JSON.stringify(request)))).toEqual(request)
})
