import type { Font } from 'fontkit'
import type { TextShape } from '#core/report/figures/draw/shapes'
import { fallbackFonts } from './fonts'

/** A stretch of a line in one font and one direction. `x` is in points from the anchor. */
export interface Run {
  font: Font
  text: string
  x: number
}

const RIGHT_TO_LEFT = /[\p{Script=Hebrew}\p{Script=Arabic}]/u
const SHARE_BEFORE_ANCHOR = { start: 0, middle: 0.5, end: 1 }

/** Without ligatures, a search finds "fi". A new object each time, since fontkit writes to it. */
export const features = (): Record<string, boolean> => ({ liga: false })

const has = (font: Font, letter: string): boolean =>
  font.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0)

const codeOf = (letter: string): string =>
  `[U+${letter.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}]`

const advance = ({ font, text }: Omit<Run, 'x'>): number =>
  font.layout(text, features()).advanceWidth / font.unitsPerEm

/** Chooses a font for each letter of one figure, and measures its text. */
export class Typesetter {
  /** The letters met so far that no font has. Each is set as its code. */
  readonly missing = new Set<string>()
  private readonly fonts: Font[]
  private readonly widths = new Map<string, number>()

  constructor(main: Font) {
    this.fonts = [main]
  }

  readonly measure = (text: string, size: number): number => {
    const width = this.widths.get(text) ?? this.split(text).reduce((x, run) => x + advance(run), 0)
    this.widths.set(text, width)
    return width * size
  }

  /** Undefined if a letter was measured as its code, which a inspector with the font does not show. */
  knownLength({ text, size }: TextShape): number | undefined {
    const length = this.measure(text, size)
    return [...text].some((letter) => this.missing.has(letter)) ? undefined : length
  }

  /** Looks for fonts that have the missing letters, after which text must be measured again. */
  async findMissing(): Promise<void> {
    this.widths.clear()
    for await (const font of fallbackFonts()) {
      const found = [...this.missing].filter((letter) => has(font, letter))
      if (found.length > 0) this.fonts.push(font)
      for (const letter of found) this.missing.delete(letter)
      if (this.missing.size === 0) return
    }
  }

  runs({ text, size, anchor }: TextShape): Run[] {
    let x = -this.measure(text, size) * SHARE_BEFORE_ANCHOR[anchor]
    return this.split(text).map((run) => {
      const placed = { ...run, x }
      x += advance(run) * size
      return placed
    })
  }

  private split(line: string): Omit<Run, 'x'>[] {
    const runs: { font: Font; text: string; backwards: boolean }[] = []
    const letters = [...line]
    letters.forEach((letter, at) => {
      const last = runs.at(-1)
      // A space between two words that run backwards is part of their run, and so is an accent.
      const joins =
        letter === ' ' ? RIGHT_TO_LEFT.test(letters[at + 1] ?? '') : /\p{M}/u.test(letter)
      if (last && joins && has(last.font, letter)) {
        last.text += letter
        return
      }
      const found = this.fonts.find((font) => has(font, letter))
      if (!found) this.missing.add(letter)
      const [font, text] = found ? [found, letter] : [this.fonts[0], codeOf(letter)]
      const backwards = RIGHT_TO_LEFT.test(text)
      if (last?.font === font && last.backwards === backwards) last.text += text
      else runs.push({ font, text, backwards })
    })
    return runs
  }
}
