// A paper in no particular format. LaTeX and Word are both written from this.
import type { Work } from '#core/base/citation'
import type { Paragraph, Run } from '#core/base/prose'
import type { Figure, FigureWidth } from '../figures/figure'
import type { Table } from '../tables/table'

/** A float's `name` is that of its files, and is unique among its kind. */
export interface TableBlock {
  kind: 'table'
  name: string
  table: Table
}

export interface FigureBlock {
  kind: 'figure'
  name: string
  figure: Figure
  width: FigureWidth
}

export type Float = TableBlock | FigureBlock

/** "Table 2", or of floats of one kind that follow one another, "Tables 2–5". */
export interface Mention {
  floats: Float[]
}

export type Inline = Run | Mention

export type Block = { kind: 'heading'; text: string } | { kind: 'text'; runs: Inline[] } | Float

/** Some of the text, with the supplementary tables that it points to. */
export interface Passage {
  blocks: Block[]
  supplement: TableBlock[]
}

export interface Outline {
  title: string
  setup: Paragraph[]
  /** The table of the data sets, with which the set-up ends. */
  data: Block[]
  /** Its headings are subheadings. Each float comes after the text that first mentions it. */
  results: Block[]
  /** Tables that are too long for the text, and are only written as files. */
  supplement: TableBlock[]
}

export const HEADINGS = { setup: 'Experimental set-up', results: 'Results' }

export const text = (...runs: Inline[]): Block => ({ kind: 'text', runs })

export const mention = (...floats: Float[]): Mention => ({ floats })

export function tablesOf({ data, results }: Outline): TableBlock[] {
  return [...data, ...results].filter((block) => block.kind === 'table')
}

export function figuresOf({ results }: Outline): FigureBlock[] {
  return results.filter((block) => block.kind === 'figure')
}

/** In the order of their numbers. Only the set-up cites. */
export function referencesOf({ setup }: Outline): Work[] {
  const cited = setup.flat().flatMap((run) => (typeof run === 'string' ? [] : run.cite))
  return [...new Map(cited.map((work) => [work.key, work])).values()]
}

/** A mention's words, with each float whose number goes between them. */
export function mentionParts({ floats }: Mention): (string | Float)[] {
  const noun = floats[0].kind === 'table' ? 'Table' : 'Figure'
  if (floats.length === 1) return [`${noun}\u00a0`, floats[0]]
  const link = floats.length === 2 ? ' and\u00a0' : '–'
  return [`${noun}s\u00a0`, floats[0], link, floats[floats.length - 1]]
}
