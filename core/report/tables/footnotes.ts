import { distinctFindings, findingKey, type Finding } from '#core/base/findings/finding'
import type { Voice } from '#core/base/voice'
import { factOf, wordFinding } from '../wording/findings'
import { kindOf, mergedFinding } from './alike-findings'
import type { Footnote } from './table'

const LETTERS = 'abcdefghijklmnopqrstuvwxyz'
/** More notes than this are merged where they differ only in their counts. */
const MOST_EXACT_NOTES = 6

/** A finding, or a table's own words. */
export type Note = Finding | string

/** a, b, …, z, aa, ab, … */
function markAt(position: number): string {
  const lead = position < LETTERS.length ? '' : markAt(Math.floor(position / LETTERS.length) - 1)
  return lead + LETTERS[position % LETTERS.length]
}

/** For the terminal and the window, whose reader can act on the advice. */
export function withAdvice({ text, finding }: Footnote, voice: Voice): string {
  return finding ? wordFinding(finding, voice) : text
}

/** Letters notes in order of first use. Rows with the same note share its letter. */
export class Footnotes {
  private readonly byText = new Map<string, Footnote>()
  private readonly merged = new Map<string, Finding>()

  /** Told of the findings to come, it keeps them few. */
  constructor(expected: Finding[] = []) {
    const distinct = distinctFindings(expected)
    if (distinct.length <= MOST_EXACT_NOTES) return
    for (const alike of Map.groupBy(distinct, kindOf).values()) {
      const merged = mergedFinding(alike)
      for (const finding of alike) this.merged.set(findingKey(finding), merged)
    }
  }

  /** The finding as it will be printed. */
  printed(finding: Finding): Finding {
    return this.merged.get(findingKey(finding)) ?? finding
  }

  markFor(note: Note): string {
    const finding = typeof note === 'string' ? undefined : this.printed(note)
    const text = finding ? factOf(finding) : (note as string)
    const footnote = this.byText.get(text) ?? { mark: markAt(this.byText.size), text, finding }
    this.byText.set(text, footnote)
    return footnote.mark
  }

  marksFor(notes: Note[]): string[] {
    const marks = notes.map((note) => this.markFor(note))
    return marks.length > 1 ? [...new Set(marks)] : marks
  }

  list(): Footnote[] {
    return [...this.byText.values()]
  }
}
