import { labelFinder, type LabelFinder } from '#core/base/same-label'
import { canonical } from '#core/base/text'
import type { Finding } from '#core/base/findings/finding'
import { MISSING_CODE, type NominalColumn } from '#core/data/columns'
import { cutTo, type BuildContext, type BuiltColumn } from '#core/read/columns/context'
import { mergeNotes } from '#core/read/columns/spellings'
import { LineTally } from '#core/read/line-numbers'
import type { RowView, TableColumn } from '#core/read/table'
import type { NominalModelColumn } from '../card'

const VALUES_SHOWN = 5

/** Reads a column as text, whatever its cells look like, and codes it as it was in training. */
export class KnownCategories {
  private readonly codes: Map<string, number>
  private readonly find: LabelFinder
  /** The first few cells that were read as a category in another spelling, after that category. */
  private readonly respelled = new Map<string, string[]>()
  private readonly values: Int32Array
  private readonly unseenLines = new LineTally()
  private readonly firstUnseen = new Set<string>()

  constructor(
    private readonly column: NominalModelColumn,
    /** Null where a sparse file leaves the column out. */
    private readonly index: number | null,
    private readonly context: BuildContext,
    declared: TableColumn['declared'],
  ) {
    this.codes = new Map(column.categories.map((category, code) => [category, code]))
    for (const category of column.unused) this.codes.delete(category)
    for (const category of column.categories) {
      if (context.missing.wasGiven(category)) this.codes.delete(category)
    }
    // Only a file that declares them can tell ARFF's quoted '?' and '' from a gap.
    for (const mark of ['?', '']) {
      if (typeof declared !== 'object' || !declared.includes(mark)) this.codes.delete(mark)
    }
    this.find = labelFinder(column.categories)
    this.values = new Int32Array(context.lines.length)
  }

  add(source: RowView, row: number): void {
    const cell = this.index === null ? '0' : canonical(source.text(this.index))
    const code = this.codes.get(cell) ?? this.codeOfRespelled(cell)
    this.values[row] = code ?? MISSING_CODE
    if (code !== undefined || this.context.missing.hasWord(cell)) return
    this.unseenLines.add(source.line)
    if (this.firstUnseen.size < VALUES_SHOWN) this.firstUnseen.add(cell)
  }

  finish(rows: number): BuiltColumn {
    const { kind, name, categories } = this.column
    const column: NominalColumn = { kind, name, categories, values: cutTo(this.values, rows) }
    const notes = mergeNotes(name, [...this.respelled.values()])
    if (this.unseenLines.count > 0) notes.push(this.unseenNote())
    else if (column.values.every((code) => code === MISSING_CODE)) {
      notes.push({ code: 'column-empty', column: name })
    }
    return { column, notes, doubts: [] }
  }

  private codeOfRespelled(cell: string): number | undefined {
    const category = this.context.missing.hasWord(cell) ? undefined : this.find(cell)
    if (category === undefined || !this.codes.has(category)) return undefined
    const set = this.respelled.get(category) ?? [category]
    if (set.length < VALUES_SHOWN && !set.includes(cell))
      this.respelled.set(category, [...set, cell])
    return this.codes.get(category)
  }

  private unseenNote(): Finding {
    const [cells, lines] = [[...this.firstUnseen], this.unseenLines.lines()]
    return { code: 'unseen-categories', column: this.column.name, cells, lines }
  }
}
