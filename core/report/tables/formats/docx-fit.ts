// Fits a table to an A4 page: smaller type first, then landscape, then its columns in parts.
import { sum } from '#core/base/math'
import type { Grid, GridCell } from '../grid'
import { bodyRows, marksWidth, reachesOf, textWidth } from './typesetting'

/** Word measures in twips. */
export const TWIPS_PER_POINT = 20
export const PAGE = { width: 11906, height: 16838, margin: 1134 }
/** On each side of a cell, in ems. */
export const CELL_PADDING = 0.25

/** A heading or a name that is wider than this many ems is wrapped. */
const WIDEST_WORD = 9
const WIDEST_NAME = 15
/** Columns are widened to leave air between them: by at least the first, at most the second. */
const SPREAD = { least: 1.12, most: 1.45 }

const SETTINGS = [
  { points: 10, isLandscape: false },
  { points: 9, isLandscape: false },
  { points: 8, isLandscape: false },
  { points: 9, isLandscape: true },
  { points: 8, isLandscape: true },
]

type Setting = (typeof SETTINGS)[number]

export interface Fit extends Setting {
  /** Each part has the rows' headings and some of the other columns. Widths are in twips. */
  parts: { at: number; width: number }[][]
}

function widestWord(cell: GridCell): number {
  const words = `${cell.text} ${cell.remark}`.split(/ |(?<=-)/)
  return Math.min(Math.max(...words.map(textWidth)) + marksWidth(cell), WIDEST_WORD)
}

/** In ems. */
function columnWidths(grid: Grid): number[] {
  const rows = bodyRows(grid)
  return reachesOf(grid).map(({ left, right }, at) => {
    const widthOf = (cell: GridCell): number =>
      Math.max(widestWord(cell), Math.min(textWidth(cell.text) + marksWidth(cell), WIDEST_NAME))
    const least = Math.max(left + right, widestWord(grid.header[at]))
    const widest = rows.reduce((most, cells) => Math.max(most, widthOf(cells[at])), least)
    return widest + 2 * CELL_PADDING
  })
}

function roomInEms({ points, isLandscape }: Setting): number {
  return ((isLandscape ? PAGE.height : PAGE.width) - 2 * PAGE.margin) / TWIPS_PER_POINT / points
}

/** As few parts as fit, with about as many columns in each. */
function split(widths: number[], room: number): number[][] {
  const others = widths.map((_, at) => at).slice(1)
  for (let count = 1; ; count++) {
    const edge = (part: number): number => Math.ceil((part * others.length) / count)
    const parts = Array.from({ length: count }, (_, part) => [
      0,
      ...others.slice(edge(part), edge(part + 1)),
    ])
    const fits = parts.every((part) => sum(part.map((at) => widths[at])) * SPREAD.least <= room)
    if (fits || count >= others.length) return parts
  }
}

export function fitOf(grid: Grid): Fit {
  const widths = columnWidths(grid)
  const setting =
    SETTINGS.find((each) => sum(widths) * SPREAD.least <= roomInEms(each)) ??
    SETTINGS[SETTINGS.length - 1]
  const room = roomInEms(setting)
  const parts = split(widths, room).map((part) => {
    const spread = Math.min(room / sum(part.map((at) => widths[at])), SPREAD.most)
    const twipsPerEm = spread * setting.points * TWIPS_PER_POINT
    return part.map((at) => ({ at, width: Math.floor(widths[at] * twipsPerEm) }))
  })
  return { ...setting, parts }
}
