import type { Axis } from '../figure'
import { scaleOf, type Scale } from './scale'
import { across, down, path, rectangle, RULE } from './shapes'
import type { Area, Block, Point, Shape } from './shapes'
import { LARGE, largest, SMALL, wrap, write, type Measure, type Paragraph } from './text'

/** The rectangle between the axes, and where a pair of values falls. */
export interface Frame extends Area {
  place(x: number, y: number): Point
  xValueAt(position: number): number
}

/** A panel that has two axes. */
export interface Chart {
  title?: string
  x: Axis
  y: Axis
  /** What each axis must cover. */
  xValues: number[][]
  yValues: number[][]
  square?: boolean
  /** How far marks may lie to the side of their x, in points. */
  overhang?: number
  /** The y labels of a whole row of panels, which the first draws in this room left of its cell. */
  sharedLabels?: { room: number; drawn: boolean }
  paint(frame: Frame): Shape[]
}

/** The room left of the frame and above it. Panels share the largest, and so line up. */
export interface Inset {
  left: number
  top: number
}

const TICK = 2.5
const GAP = 2.5
const RIGHT = 7
/** Keeps a line at the end of a range off the frame. */
const PADDING = 3.5
const LARGEST_SQUARE = 250
const GRID = { stroke: '#e4e4e4', thickness: 0.3 }

function positionOn(scale: Scale, from: number, to: number): (value: number) => number {
  const padding = Math.sign(to - from) * PADDING
  return (value) => from + padding + scale.share(value) * (to - from - 2 * padding)
}

/** The x axis, with fewer ticks or with turned labels if they would touch. */
function bottomAxis(
  chart: Chart,
  width: number,
  measure: Measure,
): { scale: Scale; labels: Paragraph[]; turned: boolean } {
  for (let count = Math.max(2, Math.min(8, Math.round(width / 40))); ; count--) {
    const scale = scaleOf(chart.x, chart.xValues, count)
    const wrapped = (room: number): Paragraph[] =>
      scale.ticks.map(({ label }) => wrap(measure, label, SMALL, room))
    const places = scale.ticks.map(({ value }) => scale.share(value) * (width - 2 * PADDING))
    const slot = Math.min(width, ...places.slice(1).map((x, at) => Math.abs(x - places[at])))
    const labels = wrapped(chart.x.categories ? slot - GAP : Infinity)
    const fit = labels.every((label) => !label.broken && label.width <= slot - GAP)
    if (fit) return { scale, labels, turned: false }
    if (!chart.x.categories && count > 2) continue
    const short = wrapped(70)
    const upright = largest(short, 'height') <= slot ? short : wrapped(Infinity)
    const stride = Math.ceil(SMALL / slot)
    const spaced = upright.map((label, at) => (at % stride ? wrap(measure, '', SMALL) : label))
    return { scale, labels: spaced, turned: true }
  }
}

/** Measures a chart for a cell `room` wide. It is drawn once the shared inset is known. */
export function planChart(
  chart: Chart,
  room: number,
  measure: Measure,
): { inset: Inset; draw(inset: Inset): Block } {
  const { overhang = 0, sharedLabels } = chart
  const usual = chart.square ? Math.min(room - 40, LARGEST_SQUARE) : Math.min(room * 0.6, 200)
  const y = scaleOf(chart.y, chart.yValues, Math.max(3, Math.min(6, Math.round(usual / 28))))
  const labelRoom = sharedLabels?.room ?? (chart.y.categories ? room * 0.45 : Infinity)
  const yLabels = y.ticks.map(({ label }) => wrap(measure, label, SMALL, labelRoom))
  const pitch = Math.max(
    ...yLabels.map(({ height }, at) => (height + (yLabels[at + 1]?.height ?? height)) / 2),
    yLabels.at(0)?.height ?? 0,
  )
  const rows = yLabels.length * (pitch + 2) + 2 * PADDING
  const least = chart.y.categories ? Math.max(rows, Math.min(usual, rows * 1.4)) : usual
  const yTitle = wrap(measure, chart.y.title, LARGE, least)
  const labelsWidth = (sharedLabels ? 0 : largest(yLabels, 'width')) + TICK + GAP
  const ownLeft = labelsWidth + (yTitle.height && yTitle.height + GAP)
  const title = wrap(measure, chart.title ?? '', LARGE, Math.min(room - 20, usual * 2.2))

  function draw(inset: Inset): Block {
    const { top } = inset
    const free = room - inset.left - RIGHT
    const width = chart.square ? Math.min(free, LARGEST_SQUARE) : free
    const height = chart.square ? Math.max(width, yTitle.width) : least
    const left = inset.left + (free - width) / 2
    const bottom = top + height
    const [xStart, xLength] = [left + overhang, width - 2 * overhang]
    const { scale: x, labels: xLabels, turned } = bottomAxis(chart, xLength, measure)
    const [toX, toY] = [positionOn(x, xStart, xStart + xLength), positionOn(y, bottom, top)]
    const frame: Frame = {
      left,
      top,
      width,
      height,
      place: (a, b) => [toX(a), toY(b)],
      xValueAt: (at) => x.valueAt((at - xStart - PADDING) / (xLength - 2 * PADDING)),
    }
    const [xs, ys] = [
      x.ticks.map(({ value }) => toX(value)),
      y.ticks.map(({ value }) => toY(value)),
    ]
    const centred = (text: Paragraph, at: number, from: number): Shape[] => {
      const inside = Math.max(text.width / 2, Math.min(at, room - text.width / 2))
      return write(text, [inside, from + text.height / 2], 'middle')
    }
    const labelsTop = bottom + TICK + (turned ? GAP : 1)
    const titleTop = labelsTop + largest(xLabels, turned ? 'width' : 'height') + 1.5
    const xTitle = wrap(measure, chart.x.title, LARGE, Math.max(width, room * 0.8))
    const grid = [
      ...(chart.x.categories ? [] : xs.map((at) => down(at, top, bottom))),
      ...(chart.y.categories ? [] : ys.map((at) => across(at, left, left + width))),
    ]
    const ticks = [
      ...xs.map((at) => down(at, bottom, bottom + TICK)),
      ...ys.map((at) => across(at, left - TICK, left)),
    ]
    const shapes = [
      path(grid.join(''), GRID),
      path(rectangle(frame) + ticks.join(''), RULE),
      ...chart.paint(frame),
      ...centred(title, left + width / 2, top - title.height - GAP),
      ...write(yTitle, [left - inset.left + yTitle.height / 2, top + height / 2], 'middle', true),
      ...(sharedLabels?.drawn === false ? [] : yLabels).flatMap((label, at) =>
        write(label, [left - TICK - GAP, ys[at]], 'end'),
      ),
      ...xLabels.flatMap((label, at) =>
        turned ? write(label, [xs[at], labelsTop], 'end', true) : centred(label, xs[at], labelsTop),
      ),
      ...centred(xTitle, left + width / 2, titleTop),
    ]
    return { shapes, height: titleTop + xTitle.height }
  }

  return { inset: { left: ownLeft, top: title.height + GAP }, draw }
}
