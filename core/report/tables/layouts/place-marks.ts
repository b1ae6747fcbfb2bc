// The footnotes of a table of data sets × methods, each marked once where it can be.
import { findingKey, type Finding } from '#core/base/findings/finding'
import { isVital } from '#core/report/wording/findings'
import { Footnotes } from '../footnotes'
import type { Footnote } from '../table'

const MOST_FOOTNOTES = 10
const FURTHER = 'Has a further note, which the CSV form of this table gives in full.'

export interface PlacedMarks {
  rows: string[][]
  columns: string[][]
  /** `cells[row][column]`. */
  cells: string[][][]
  footnotes: Footnote[]
}

/** Those to print, by key: the vital ones first, and then those that concern most cells. */
function fewest(findings: Finding[]): Map<string, Finding> {
  const ranked = [...Map.groupBy(findings, findingKey)].sort(
    ([, a], [, b]) => Number(isVital(b[0])) - Number(isVital(a[0])) || b.length - a.length,
  )
  const kept = ranked.length > MOST_FOOTNOTES ? ranked.slice(0, MOST_FOOTNOTES - 1) : ranked
  return new Map(kept.map(([key, [finding]]) => [key, finding]))
}

function common<Item>(lists: Item[][]): Item[] {
  return lists[0].filter((item) => lists.every((list) => list.includes(item)))
}

/** `findings[row][column]`. One that holds for a whole row or column is marked on its heading. */
export function placeMarks(findings: Finding[][][]): PlacedMarks {
  const all = findings.flat(2)
  const footnotes = new Footnotes(all)
  const kept = fewest(all.map((finding) => footnotes.printed(finding)))
  // Equal findings become one object here, so they can be compared by identity below.
  const cells = findings.map((row) =>
    row.map((own) => own.map((one) => kept.get(findingKey(footnotes.printed(one))) ?? FURTHER)),
  )
  const rows = cells.map(common)
  const rest = cells.map((row, at) => row.map((own) => own.filter((n) => !rows[at].includes(n))))
  const columns = rest[0].map((_, column) => common(rest.map((row) => row[column])))
  return {
    columns: columns.map((own) => footnotes.marksFor(own)),
    rows: rows.map((own) => footnotes.marksFor(own)),
    cells: rest.map((row) =>
      row.map((own, at) => footnotes.marksFor(own.filter((n) => !columns[at].includes(n)))),
    ),
    footnotes: footnotes.list(),
  }
}
