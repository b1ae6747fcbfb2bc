import type { Point, TextShape } from './shapes'

/** The width in points of one line of text. */
export type Measure = (text: string, size: number) => number

/** Sizes in points: of ticks and marks, and of titles. */
export const SMALL = 7
export const LARGE = 8
const LEADING = 1.2
/** From the middle of a line down to its baseline, as a share of the size. */
const TO_BASELINE = 0.35

export interface Paragraph {
  lines: string[]
  size: number
  width: number
  height: number
  /** Whether a word was too long for a line. */
  broken: boolean
}

/** Without the characters that have no shape, some of which XML forbids. */
function printable(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[\p{Cf}\p{Variation_Selector}]/gu, '')
    .replace(/[\p{Cs}\p{Noncharacter_Code_Point}]/gu, '\ufffd')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
}

/** Breaks after a space or a joining sign, and inside a word only if it must. */
export function wrap(measure: Measure, text: string, size: number, room = Infinity): Paragraph {
  const fits = (line: string): boolean => measure(line.trimEnd(), size) <= room
  const filled: string[] = []
  let line = ''
  let broken = false
  for (const word of printable(text).split(/(?<= )(?!= )(?<!= )|(?<=[^ ][-_/+])(?! )/)) {
    const whole = fits(word)
    broken ||= !whole
    for (const piece of whole ? [word] : word.split(/(?!\p{M})/u)) {
      if (line && !fits(line + piece)) {
        filled.push(line)
        line = ''
      }
      line += piece
    }
  }
  const lines = [...filled, line].map((each) => each.trim()).filter(Boolean)
  const width = Math.max(0, ...lines.map((each) => measure(each, size)))
  return { lines, size, width, height: lines.length * size * LEADING, broken }
}

/** The lines are centred on the point from top to bottom, or from left to right if turned. */
export function write(
  { lines, size, height }: Paragraph,
  [x, y]: Point,
  anchor: TextShape['anchor'],
  turned = false,
): TextShape[] {
  return lines.map((text, line) => {
    const offset = ((line + 0.5) * LEADING + TO_BASELINE) * size - height / 2
    const at: Point = turned ? [x + offset, y] : [x, y + offset]
    return { kind: 'text', text, at, size, anchor, turned }
  })
}

export function largest(paragraphs: Paragraph[], side: 'width' | 'height'): number {
  return paragraphs.reduce((most, paragraph) => Math.max(most, paragraph[side]), 0)
}
