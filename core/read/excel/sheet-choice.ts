import type { Doubt } from '#core/base/findings/finding'
import { sum } from '#core/base/math'
import { listed, nearest, quoted } from '#core/base/text'
import type { ReadOptions } from '#core/data/options'
import { fileError } from '../table'
import { filledCells } from './sheet-grid'
import type { Sheet } from './workbook'

const FEWEST_ROWS = 3

interface Rated {
  sheet: Sheet
  /** In rows that have more than one. */
  cells: number
  holdsTable: boolean
}

/** A description has mostly rows of one cell. */
function rate(sheet: Sheet): Rated {
  const counts = sheet.rows.map(filledCells).filter((count) => count > 0)
  const wide = counts.filter((count) => count > 1)
  const cells = sum(wide)
  return { sheet, cells, holdsTable: wide.length >= Math.max(FEWEST_ROWS, counts.length / 2) }
}

/** A sheet with exactly that name wins; otherwise digits are a position from 1. */
function findSheet(fileName: string, sheets: Sheet[], reference: string | number): Sheet {
  const text = String(reference)
  const found =
    sheets.find(({ name }) => name === reference) ??
    sheets.find(
      ({ name }) =>
        typeof reference === 'string' && name.trim().toLowerCase() === text.toLowerCase(),
    ) ??
    (/^\d+$/.test(text) ? sheets[Number(text) - 1] : undefined)
  if (found) return found
  const names = sheets.map(({ name }) => name)
  const cause = `names ${quoted(text)}, but the sheets are ${listed(names.map(quoted))}.`
  throw fileError(
    fileName,
    (voice) => `${voice.option('sheet')} ${cause} The nearest is ${quoted(nearest(text, names))}.`,
  )
}

/** The sheet asked for, or else the largest table. Hidden sheets are a last resort. */
export function chooseSheet(
  fileName: string,
  sheets: Sheet[],
  options: ReadOptions,
): { sheet: Sheet; doubts: Doubt[] } {
  if (sheets.length === 0) throw fileError(fileName, 'the workbook has no sheets. Choose another.')
  if (options.sheet !== undefined) {
    return { sheet: findSheet(fileName, sheets, options.sheet), doubts: [] }
  }
  const rated = sheets.map(rate).sort((a, b) => b.cells - a.cells)
  const tables = rated.filter(({ holdsTable }) => holdsTable)
  const visible = tables.filter(({ sheet }) => !sheet.isHidden)
  const [{ sheet }, ...rivals] = [visible, tables].find((list) => list.length > 0) ?? [rated[0]]
  if (rivals.length === 0) return { sheet, doubts: [] }
  const others = rivals.map((rival) => rival.sheet.name)
  const answers = [sheet.name, ...others].map((name) => ({ sheet: name }))
  return { sheet, doubts: [{ code: 'sheet-unclear', chosen: sheet.name, rivals: others, answers }] }
}
