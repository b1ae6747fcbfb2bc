import { canonical } from '#core/base/text'
import type { Finding } from '#core/base/findings/finding'
import { MISSING_CODE, type NominalColumn } from '#core/data/columns'
import { cutTo, type BuildContext, type BuiltColumn } from '#core/formats/columns/context'
import { lookalikePairs } from '#core/formats/columns/nominal-remarks'
import { LineTally } from '#core/formats/line-tally'
import type { RowView } from '#core/formats/table'
import type { NominalModelColumn } from '../card'

const VALUES_SHOWN = 5

/** Reads a column as text, whatever its cells look like, and codes it as it was in training. */
export class KnownCategories {
  private readonly codes: Map<string, number>
  private readonly values: Int32Array
  private readonly unseenLines = new LineTally()
  private readonly firstUnseen = new Set<string>()

  constructor(
    private readonly column: NominalModelColumn,
    /** Null where a sparse file leaves the column out. */
    private readonly index: number | null,
    private readonly context: BuildContext,
  ) {
    this.codes = new Map(column.categories.map((category, code) => [category, code]))
    for (const category of column.unused) this.codes.delete(category)
    for (const category of column.categories) {
      if (context.missing.wasGiven(category)) this.codes.delete(category)
    }
    this.values = new Int32Array(context.lines.length)
  }

  add(source: RowView, row: number): void {
    const cell = this.index === null ? '0' : canonical(source.text(this.index))
    const code = this.codes.get(cell)
    this.values[row] = code ?? MISSING_CODE
    if (code !== undefined || this.context.missing.hasWord(cell)) return
    this.unseenLines.add(source.line)
    if (this.firstUnseen.size < VALUES_SHOWN) this.firstUnseen.add(cell)
  }

  finish(rows: number): BuiltColumn {
    const { kind, name, categories } = this.column
    const column: NominalColumn = { kind, name, categories, values: cutTo(this.values, rows) }
    if (this.unseenLines.count > 0) return { column, notes: [this.unseenNote()], doubts: [] }
    const isEmpty = column.values.every((code) => code === MISSING_CODE)
    return { column, notes: isEmpty ? [{ code: 'column-empty', column: name }] : [], doubts: [] }
  }

  private unseenNote(): Finding {
    const cells = [...this.firstUnseen]
    // A spreadsheet turns 01 into 1, and pandas 1 into 1.0.
    const lookalikes = lookalikePairs([...this.codes.keys(), ...cells]).find(
      ([known, unseen]) => this.codes.has(known) && this.firstUnseen.has(unseen),
    )
    const found = { column: this.column.name, cells, lines: this.unseenLines.lines() }
    return { code: 'unseen-categories', ...found, ...(lookalikes && { lookalikes }) }
  }
}
