/** In points of 1/72 inch, from the top left. */
export type Point = [x: number, y: number]

export interface Area {
  left: number
  top: number
  width: number
  height: number
}

export interface Paint {
  stroke?: string
  thickness?: number
  dash?: number[]
  fill?: string
  fillOpacity?: number
}

/** `d` is SVG path data. */
export interface PathShape extends Paint {
  kind: 'path'
  d: string
}

/** One line of text, with its anchor on the baseline. A turned one reads upwards. */
export interface TextShape {
  kind: 'text'
  text: string
  at: Point
  size: number
  anchor: 'start' | 'middle' | 'end'
  turned?: boolean
}

interface GroupShape {
  kind: 'group'
  shapes: Shape[]
  shift?: Point
  clip?: string
}

export type Shape = PathShape | TextShape | GroupShape

/** A part of a figure, drawn from its own top left. */
export interface Block {
  shapes: Shape[]
  height: number
}

export const INK = '#000000'
export const PAPER = '#ffffff'
export const RULE: Paint = { stroke: INK, thickness: 0.5 }

/** A hundredth of a point is finer than any printer. */
export const rounded = (length: number): number => Math.round(length * 100) / 100

export function through(points: Point[]): string {
  return points.map(([x, y], at) => `${at ? 'L' : 'M'}${rounded(x)} ${rounded(y)}`).join('')
}

export const around = (points: Point[]): string => `${through(points)}Z`
export const across = (y: number, from: number, to: number): string =>
  through([from, to].map((x) => [x, y]))
export const down = (x: number, from: number, to: number): string =>
  through([from, to].map((y) => [x, y]))

export function rectangle({ left, top, width, height }: Area): string {
  return `${across(top, left, left + width)}V${rounded(top + height)}H${rounded(left)}Z`
}

export function circle([x, y]: Point, radius: number): string {
  const r = rounded(radius)
  return `${through([[x - r, y]])}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`
}

export const path = (d: string, paint: Paint): PathShape => ({ kind: 'path', d, ...paint })
export const shifted = (shapes: Shape[], shift: Point): Shape => ({ kind: 'group', shapes, shift })
export const clipped = (shapes: Shape[], clip: string): Shape => ({ kind: 'group', shapes, clip })

export function contains({ left, top, width, height }: Area, [x, y]: Point): boolean {
  return x >= left && x <= left + width && y >= top && y <= top + height
}
