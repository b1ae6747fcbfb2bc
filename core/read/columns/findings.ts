// The doubts about single columns, and how the findings on all columns become one short list.
import type { Answer } from '#core/base/findings/answers'
import type { ColumnCells } from '#core/base/findings/files'
import type { Doubt, Finding } from '#core/base/findings/finding'

export interface ColumnFindings {
  notes: Finding[]
  doubts: Doubt[]
}

/** `index` counts from 0. */
export interface IndexedName {
  name: string
  index: number
}

type ColumnDoubtCode = 'may-be-numeric' | 'may-be-dates' | 'na-may-be-code'

/** One kind of note about thousands of columns would bury the others. */
const MOST_COLUMN_NOTES = 30

/** How an answer names a column. A command line would take a name such as "-x" for a flag. */
export function referenceTo({ name, index }: IndexedName): string | number {
  return name.startsWith('-') ? index + 1 : name
}

export function columnDoubt(code: ColumnDoubtCode, column: IndexedName, cells: string[]): Doubt {
  const named = [referenceTo(column)]
  const answers: Answer[] =
    code === 'na-may-be-code'
      ? [{ missing: ['NA'] }, { nominal: named }]
      : [{ nominal: named }, code === 'may-be-dates' ? { date: named } : { numeric: named }]
  return { code, columns: [{ name: column.name, cells }], answers }
}

export function markDoubt(column: string, cell: string): Doubt {
  const answers: Answer[] = [{ decimal: 'point' }, { decimal: 'comma' }]
  return { code: 'decimal-mark-unclear', column, cell, answers }
}

/** Doubts of one kind as one, whose answers suit and name every column. */
function merged(doubts: Doubt[]): Doubt {
  const [first] = doubts
  // One option settles the decimal mark, or the dates' order, of every column.
  if (first.code === 'decimal-mark-unclear' || first.code === 'unclear-date-order') return first
  const columns = (doubts as { columns: ColumnCells[] }[]).flatMap((doubt) => doubt.columns)
  const offered = doubts.reduce((a, b) => (b.answers.length < a.answers.length ? b : a)).answers
  const answers = offered.map((answer, at): Answer => {
    const type = (['nominal', 'numeric', 'date'] as const).find((key) => key in answer)
    return type ? { [type]: doubts.flatMap((doubt) => doubt.answers[at][type] ?? []) } : answer
  })
  return { code: first.code as ColumnDoubtCode, columns, answers }
}

export function columnFindings(all: ColumnFindings[]): ColumnFindings {
  const notes = all.flatMap((column) => column.notes)
  const count = notes.splice(MOST_COLUMN_NOTES).length
  if (count > 0) notes.push({ code: 'more-column-notes', count })
  const doubts = all.flatMap((column) => column.doubts)
  return { notes, doubts: [...Map.groupBy(doubts, ({ code }) => code).values()].map(merged) }
}
