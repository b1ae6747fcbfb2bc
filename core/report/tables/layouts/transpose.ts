import type { Column, Row, Stub, TableDraft } from '../table'

/** What all the rows say stays as it is, and the rest is told row by row. */
function mergedFacts(rows: Row[]): Row['facts'] {
  const merged = (name: string): string | number => {
    const stating = rows.filter(({ facts }) => name in facts)
    if (stating.every(({ facts }) => facts[name] === rows[0].facts[name]))
      return rows[0].facts[name]
    return stating
      .filter(({ facts }) => facts[name] !== '')
      .map(({ heading, facts }) => `${heading}: ${facts[name]}`)
      .join('; ')
  }
  return Object.fromEntries(Object.keys(rows[0].facts).map((name) => [name, merged(name)]))
}

/**
 * Swaps the rows and the columns within each group. Every group must have the same rows, and
 * `stub` says what the columns were.
 */
export function transposed({ summary = [], ...table }: TableDraft, stub: Stub): TableDraft {
  const { groups } = table
  const headings = [...groups[0].rows, ...summary]
  const isAveraged = table.columns.some(({ averaged }) => averaged)
  const columns = headings.map(({ heading, marks }, at): Column => {
    const isSummary = at >= groups[0].rows.length
    const isShared = (mark: string): boolean =>
      isSummary || groups.every(({ rows }) => rows[at].marks.includes(mark))
    const averaged = isAveraged && !isSummary
    return { id: heading, heading, averaged, isSummary, marks: marks.filter(isShared) }
  })
  const turned = (rows: Row[]): Row[] => {
    const facts = mergedFacts(rows)
    return table.columns.map(({ heading, marks = [] }, column) => ({
      heading,
      marks,
      facts,
      entries: rows.map((row, at) => {
        const entry = row.entries[column]
        const own = row.marks.filter((mark) => !columns[at].marks?.includes(mark))
        return { ...entry, marks: [...(entry.marks ?? []), ...own] }
      }),
    }))
  }
  return {
    ...table,
    stub: { ...table.stub, row: stub, column: table.stub.row },
    columns,
    groups: groups.map((group) => ({ ...group, rows: turned([...group.rows, ...summary]) })),
  }
}
