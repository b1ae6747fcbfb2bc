// Reading makes 7 of 007, rounds long numbers and joins spellings. An identifier must come back
// as it was written, so its cells are kept wherever their values do not tell.
import { MISSING_CODE, type Column, type NominalColumn } from '#core/data/columns'
import { plainText } from '#core/data/origins'
import { detached } from './columns/category-builder'
import { MOST_CATEGORY_CHARACTERS } from './limits'
import type { RowView } from './table'

/** The engine copies shorter substrings by itself. */
const SHORTEST_SLICE = 13

export class WrittenCells {
  readonly byIndex: Map<number, string[]>
  private readonly columns: [index: number, cells: string[], isName: boolean][]

  /** The cells of `naming` name their rows, so they keep the zeros that a sheet shows. */
  constructor(indices: number[], naming = indices) {
    this.byIndex = new Map(indices.map((index) => [index, []]))
    this.columns = Array.from(this.byIndex, ([index, cells]) => [
      index,
      cells,
      naming.includes(index),
    ])
  }

  add(source: RowView, row: number): void {
    for (const [index, cells, isName] of this.columns) {
      const text = (isName && source.padded?.(index)) || source.text(index)
      cells[row] = text.length < SHORTEST_SLICE ? text : detached(text)
    }
  }
}

/** The cells that `plainText` would not give back, with every other as missing. */
function spellingOf(column: Column, cells: string[]): NominalColumn {
  const codes = new Map<string, number>()
  const values = new Int32Array(column.values.length).fill(MISSING_CODE)
  for (let row = 0; row < values.length; row++) {
    const text = cells[row]
    if (text === plainText(column, row)) continue
    values[row] = codes.get(text) ?? codes.size
    codes.set(text, values[row])
  }
  return { kind: 'nominal', name: column.name, categories: [...codes.keys()], values }
}

/** Of those columns that need one, as far as a stored copy has room. */
export function spellingsOf(columns: { column: Column; cells: string[] }[]): NominalColumn[] {
  let room = MOST_CATEGORY_CHARACTERS
  return columns
    .map(({ column, cells }) => spellingOf(column, cells))
    .filter(({ categories }) => {
      for (const text of categories) room -= text.length
      return categories.length > 0 && room >= 0
    })
}
