// From a sheet as people lay it out to plain rows of cells.
import type { Finding } from '#core/base/findings/finding'
import type { Cell, Sheet } from './workbook'

type Range = Sheet['merges'][number]

export function filledCells(row: Cell[]): number {
  return row.reduce<number>((count, cell) => (cell === undefined ? count : count + 1), 0)
}

function hasNumber(row: Cell[]): boolean {
  return row.some((cell) => typeof cell === 'number')
}

/** A merged cell counts in each row that it spans, and in each column if the row is one of data. */
function fillMerges({ rows, merges }: Sheet): void {
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0)
  // Merges never overlap, so this only stops those of a damaged file.
  let budget = rows.length * width
  for (const { s: start, e: end } of merges) {
    const value = rows[start.r]?.[start.c]
    if (value === undefined) continue
    for (let line = start.r; line <= Math.min(end.r, rows.length - 1) && budget > 0; line++) {
      const row = rows[line]
      if (row.length === 0) continue
      const last = hasNumber(row) && filledCells(row) > 1 ? Math.min(end.c, width - 1) : start.c
      for (let column = start.c; column <= last; column++, budget--) row[column] = value
    }
  }
}

/** Whether a merge is a title rather than a heading of some columns. */
function isTitle({ s: start, e: end }: Range, rows: Cell[][], names: Cell[]): boolean {
  const row = rows[start.r]
  if (filledCells(row) > 1 || start.c > names.findIndex((cell) => cell !== undefined)) return false
  return end.c >= names.length - 1 || (end.c - start.c > 1 && /\s/.test(String(row[start.c])))
}

/**
 * Headings merged across columns. Those just above the names are part of them, and are written
 * over each of their columns. Returns the rows of any higher ones.
 */
function spreadHeadings({ rows, merges }: Sheet): number[] {
  const firstData = rows.findIndex((row) => hasNumber(row) && filledCells(row) > 1)
  const header = rows.slice(0, Math.max(firstData, 0)).findLastIndex((row) => filledCells(row) > 1)
  const headings = merges.filter(
    ({ s: start, e: end }) => end.c > start.c && start.r >= 0 && start.r <= end.r && end.r < header,
  )
  const nearest = headings.filter(({ e: end }) => end.r === header - 1)
  for (const { s: start, e: end } of nearest.filter((own) => !isTitle(own, rows, rows[header]))) {
    const last = Math.min(end.c, rows[header].length - 1)
    for (let column = start.c; column <= last; column++)
      rows[end.r][column] = rows[start.r][start.c]
  }
  return headings.map(({ s: start }) => start.r).filter((line) => line < header - 1)
}

/** The table's columns. It may have an empty margin, and remarks beyond an empty column. */
function tableSpan(rows: Cell[][]): { start: number; end: number; width: number } {
  const counts: number[] = []
  const wide = rows.filter((row) => filledCells(row) > 1)
  for (const row of wide) {
    while (counts.length < row.length) counts.push(0)
    row.forEach((cell, column) => cell !== undefined && counts[column]++)
  }
  const start = counts.findIndex((count) => count > 0)
  if (start < 0) return { start: 0, end: Infinity, width: 0 }
  const lastFull = counts.findLastIndex((count) => count * 2 >= wide.length)
  const gap = lastFull < 0 ? -1 : counts.indexOf(0, lastFull)
  return { start, end: gap < 0 ? counts.length : gap, width: counts.length }
}

function firstFilledColumn(rows: Cell[][]): number {
  const firsts = rows.map((row) => row.findIndex((cell) => cell !== undefined))
  return firsts.reduce((least, first) => (first < 0 ? least : Math.min(least, first)), Infinity)
}

/** Rows keep their numbers, so that messages name the row that the spreadsheet shows. */
export function sheetGrid(
  sheet: Sheet,
  keepsHeadings: boolean,
): { grid: Cell[][]; padded: Sheet['padded']; emptyMargin: number; notes: Finding[] } {
  const { rows, errorRows } = sheet
  const notes: Finding[] = []
  const higher = spreadHeadings(sheet)
  const headings = keepsHeadings ? [] : higher
  fillMerges(sheet)
  for (const line of headings) rows[line] = []
  if (headings.length > 0) notes.push({ code: 'merged-headings-skipped' })
  const { start, end, width } = tableSpan(rows)
  if (end < width) notes.push({ code: 'side-cells-skipped' })
  if (errorRows.count > 0) notes.push({ code: 'error-cells', lines: errorRows.lines() })
  const emptyMargin = Math.max(start, firstFilledColumn(rows))
  const padded = sheet.padded.map((row) => row.slice(start, end))
  return { grid: rows.map((row) => row.slice(start, end)), padded, emptyMargin, notes }
}
