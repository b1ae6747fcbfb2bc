import { POINTS_PER_MM, type Drawing } from './draw-figure'
import { PAPER, rounded, type PathShape, type Shape, type TextShape } from './shapes'

/** The first four have the same widths. */
const FONTS = "Arial, Helvetica, Arimo, 'Liberation Sans', sans-serif"

const escaped = (text: string): string =>
  text.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`)

function attributes(values: Record<string, string | number | undefined>): string {
  return Object.entries(values)
    .filter(([, value]) => value !== undefined && value !== '')
    .map(([name, value]) => ` ${name}="${value}"`)
    .join('')
}

function pathElement({ d, fill, fillOpacity, stroke, thickness, dash }: PathShape): string {
  if (!d) return ''
  return `<path${attributes({
    d,
    fill: fill ?? 'none',
    'fill-opacity': fillOpacity,
    stroke,
    'stroke-width': thickness,
    'stroke-dasharray': dash?.map(rounded).join(' '),
  })}/>\n`
}

/** Moves the origin to the text's anchor. */
export function textTransform({ at, turned }: TextShape): string {
  return `translate(${at.map(rounded).join(' ')})${turned ? ' rotate(-90)' : ''}`
}

/**
 * Text that can be searched and edited. Held to its `length`, it keeps its place in a viewer that
 * has only a wider font.
 */
export function textElement(shape: TextShape, length: number | undefined): string {
  const settings = attributes({
    transform: textTransform(shape),
    'font-size': shape.size,
    'text-anchor': shape.anchor,
    textLength: length && rounded(length),
    lengthAdjust: length && 'spacingAndGlyphs',
  })
  return `<text${settings}>${escaped(shape.text)}</text>\n`
}

export function toSvg(
  { shapes, width, height }: Drawing,
  drawText: (shape: TextShape) => string,
): string {
  let clips = 0
  function element(shape: Shape): string {
    if (shape.kind === 'path') return pathElement(shape)
    if (shape.kind === 'text') return drawText(shape)
    const id = shape.clip && `clip${++clips}`
    const clip = id ? `<clipPath id="${id}"><path d="${shape.clip}"/></clipPath>\n` : ''
    const settings = attributes({
      transform: shape.shift && `translate(${shape.shift.map(rounded).join(' ')})`,
      'clip-path': id && `url(#${id})`,
    })
    return `${clip}<g${settings}>\n${shape.shapes.map(element).join('')}</g>\n`
  }
  const page = attributes({
    xmlns: 'http://www.w3.org/2000/svg',
    width: `${rounded(width / POINTS_PER_MM)}mm`,
    height: `${rounded(height / POINTS_PER_MM)}mm`,
    viewBox: `0 0 ${rounded(width)} ${rounded(height)}`,
    'font-family': FONTS,
    'stroke-linejoin': 'round',
  })
  const paper = `<rect width="100%" height="100%" fill="${PAPER}"/>`
  const body = shapes.map(element).join('')
  return `<?xml version="1.0" encoding="UTF-8"?>\n<svg${page}>\n${paper}\n${body}</svg>\n`
}
