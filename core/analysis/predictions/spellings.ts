// The labels of a file of predictions, each in one spelling.
import type { Finding } from '#core/base/findings/finding'
import { commonestFirst, isLetterCode, labelFinder, spellingSets } from '#core/base/same-label'
import { isMissingWord } from '#core/read/columns/missing'
import { mergeNotes } from '#core/read/columns/spellings'
import type { TextTable } from '#core/read/text-table'
import { positionsOf, scoredLabel } from './columns'

function countsAt({ rows }: TextTable, position: number): Map<string, number> {
  const counts = new Map<string, number>()
  for (const { cells } of rows) counts.set(cells[position], (counts.get(cells[position]) ?? 0) + 1)
  return new Map([...counts].filter(([text]) => !isMissingWord(text)))
}

/** Labels that have a column of scores each are declared apart, and so are a and A. */
function setsAmong(texts: string[], counts: Map<string, number>, scored: Set<unknown>): string[][] {
  return spellingSets(texts)
    .filter((set) => !set.every(isLetterCode) && set.filter((text) => scored.has(text)).length < 2)
    .map((set) => commonestFirst(set, (text) => counts.get(text) ?? 0))
}

/** The commonest spelling under `actual` is kept, for all the methods of a data set alike. */
export function withOneSpelling(table: TextTable): { table: TextTable; notes: Finding[] } {
  const scored = new Set(table.header.map(scoredLabel))
  const rows = table.rows.map(({ line, cells }) => ({ line, cells: [...cells] }))
  const known: string[] = []
  const notes: Finding[] = []
  for (const name of ['actual', 'predicted']) {
    const position = positionsOf(table, name).at(0)
    if (position === undefined) continue
    const counts = countsAt(table, position)
    const find = labelFinder(known)
    const fresh = [...counts.keys()].filter((text) => find(text) === undefined)
    const sets = setsAmong(fresh, counts, scored)
    const into = new Map(sets.flatMap((set) => set.map((text) => [text, set[0]])))
    for (const { cells } of rows) {
      const text = cells[position]
      if (counts.has(text)) cells[position] = find(text) ?? into.get(text) ?? text
    }
    for (const text of fresh) known.push(into.get(text) ?? text)
    notes.push(...mergeNotes(name, sets))
  }
  return { table: { header: table.header, rows }, notes }
}
