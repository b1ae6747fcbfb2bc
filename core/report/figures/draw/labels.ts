import { least } from 'd3-array'
import { contains, PAPER, path, rectangle, type Area, type Point, type Shape } from './shapes'
import { write, type Paragraph } from './text'

/** Text that belongs next to any one of the `anchors`, the first for preference. */
export interface Label {
  text: Paragraph
  anchors: Point[]
  gap: number
}

function overlap(a: Area, b: Area): boolean {
  const apart = (from: Area, to: Area): boolean =>
    from.left + from.width <= to.left || from.top + from.height <= to.top
  return !apart(a, b) && !apart(b, a)
}

function placesFor({ text, anchors, gap }: Label): Area[] {
  const [width, height] = [text.width + 2, text.height]
  return anchors.flatMap(([x, y]) =>
    [y - gap - height, y + gap, y - height / 2].flatMap((top) =>
      [x + gap, x - gap - width, ...(top === y - height / 2 ? [] : [x - width / 2])].map(
        (left) => ({ left, top, width, height }),
      ),
    ),
  )
}

/** Puts each label where it hides the least `ink`, and no other label or `reserved` area. */
export function placeLabels(
  labels: Label[],
  frame: Area,
  reserved: Area[],
  ink: Point[],
): { shapes: Shape[]; leftOut: Label[] } {
  const taken = [...reserved]
  const leftOut: Label[] = []
  const isFree = (area: Area): boolean =>
    contains(frame, [area.left, area.top]) &&
    contains(frame, [area.left + area.width, area.top + area.height]) &&
    !taken.some((other) => overlap(area, other))
  const shapes = labels.flatMap((label) => {
    const hidden = (area: Area): number => ink.filter((point) => contains(area, point)).length
    const area = least(placesFor(label).filter(isFree), hidden)
    if (!area) {
      leftOut.push(label)
      return []
    }
    taken.push(area)
    return [
      path(rectangle(area), { fill: PAPER, fillOpacity: 0.8 }),
      ...write(label.text, [area.left + 1, area.top + area.height / 2], 'start'),
    ]
  })
  return { shapes, leftOut }
}
