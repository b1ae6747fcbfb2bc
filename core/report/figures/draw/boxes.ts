import type { Axis, Box, BoxPanel, Panel } from '../figure'
import type { Chart, Frame } from './frame'
import { tint } from './marks'
import { distinct, isPlaced } from './polyline'
import { around, circle, clipped, INK, path, rectangle, RULE, through } from './shapes'
import type { Point, Shape } from './shapes'
import { largest, SMALL, wrap, type Measure } from './text'

/** About what the axis of the values takes from the panel's width. */
const AXIS_WIDTH = 55
const WIDEST_BOX = 26
const WIDEST_SHARED_NAME = 140

function drawBox(box: Box, half: number, place: (value: number, aside: number) => Point): Shape[] {
  if (!isPlaced(place(box.median, 0))) return []
  const bar = (value: number, reach: number): Point[] => [place(value, -reach), place(value, reach)]
  const whiskers = [
    [place(box.low, 0), place(box.high, 0)],
    bar(box.low, half / 2),
    bar(box.high, half / 2),
  ]
  const body = [...bar(box.q1, half), ...bar(box.q3, half).reverse()]
  const outliers = distinct(box.outliers.map((value) => place(value, 0)).filter(isPlaced))
  const strokes = whiskers.filter((line) => line.every(isPlaced)).map(through)
  return [
    path(strokes.join(''), RULE),
    path(body.every(isPlaced) ? around(body) : '', { ...RULE, fill: tint(box.style, 0.45) }),
    path(through(bar(box.median, half)), { stroke: INK, thickness: 1.2 }),
    path(outliers.map((point) => circle(point, 1.3)).join(''), RULE),
  ]
}

function canStand({ boxes }: BoxPanel, room: number, measure: Measure): boolean {
  const slot = (room - AXIS_WIDTH) / boxes.length - 3
  return boxes
    .map(({ label }) => wrap(measure, label, SMALL, slot))
    .every(({ broken, lines }) => !broken && lines.length <= 2)
}

/** Panels of lying boxes with the same names need them once in a row. Their width, or else 0. */
export function sharedNamesWidth(panels: Panel[], cell: number, measure: Measure): number {
  const lying = panels.flatMap((panel) =>
    panel.kind === 'boxes' && !canStand(panel, cell, measure) ? panel : [],
  )
  const names = lying.map(({ boxes }) => boxes.map(({ label }) => label))
  const alike = new Set(names.map((own) => JSON.stringify(own))).size === 1
  if (!alike || lying.length < panels.length) return 0
  const wrapped = names[0].map((name) => wrap(measure, name, SMALL, WIDEST_SHARED_NAME))
  return largest(wrapped, 'width')
}

/** The boxes stand if their names fit beneath them, and otherwise lie beside their names. */
export function boxChart(
  panel: BoxPanel,
  room: number,
  measure: Measure,
  sharedLabels: Chart['sharedLabels'],
): Chart {
  const { title, axis, boxes } = panel
  const standing = !sharedLabels && canStand(panel, room, measure)
  const names: Axis = { title: '', categories: boxes.map(({ label }) => label) }
  const values = boxes.map((box) => [box.low, box.q1, box.q3, box.high, ...box.outliers])

  function paint(frame: Frame): Shape[] {
    const half =
      Math.min(WIDEST_BOX, (0.6 * (standing ? frame.width : frame.height)) / boxes.length) / 2
    const shapes = boxes.flatMap((box, at) =>
      drawBox(box, half, (value, aside) => {
        const [x, y] = standing ? frame.place(at, value) : frame.place(value, at)
        return standing ? [x + aside, y] : [x, y + aside]
      }),
    )
    return [clipped(shapes, rectangle(frame))]
  }

  return standing
    ? { title, x: names, y: axis, xValues: [], yValues: values, paint }
    : {
        title,
        x: axis,
        y: { ...names, reversed: true },
        xValues: values,
        yValues: [],
        sharedLabels,
        paint,
      }
}
