import type { Doubt } from '#core/base/findings/finding'
import type { NominalColumn } from '#core/data/columns'
import type { DateReading } from '#core/data/date-readings'
import type { DateOrder } from '#core/data/reading'
import { amountColumn, numbersIn } from './amount-column'
import { CategoryBuilder, without } from './category-builder'
import { codeAmong } from './codes'
import type { BuildContext, BuiltColumn, FeaturePlan } from './context'
import { dateColumn, emptyDateColumn, findDates } from './date-column'
import { isPlaceholder } from './missing'
import {
  areStrays,
  codeDoubts,
  isWord,
  placeholderNotes,
  wordsNote,
  type CellMix,
} from './mixed-cells'
import { NumberBuilder } from './number-builder'
import { looksNumeric, type DecimalMark } from './numbers'
import { columnDoubt, type ColumnFindings } from './findings'
import { withOneSpelling } from './spellings'
import type { Amounts } from './units'

/** With several words, in over one of this many of its first cells, a column is unlikely to end up numeric. */
const CELLS_PER_EARLY_WORD = 20

const NO_FINDINGS: ColumnFindings = { notes: [], doubts: [] }

function areMostlyZeros(cells: string[]): boolean {
  return 2 * cells.reduce((zeros, cell) => zeros + Number(cell === '0'), 0) > cells.length
}

/**
 * Reads one input column. Its first cells suggest a type and a decimal mark. Where the rest prove
 * that wrong the column is read again, so that the cells' text never has to be held.
 */
export class FeatureReader {
  builder: CategoryBuilder | NumberBuilder
  /** Absent while `builder` waits for a pass over the rows. */
  built: BuiltColumn | undefined
  private hasTriedText = false
  private hasFailedAsNumbers = false
  private amountMark: DecimalMark | undefined
  /** Kept while the dates can be read in several ways. */
  private openDates: { text: NominalColumn; readings: DateReading[] } | undefined

  constructor(
    readonly plan: FeaturePlan,
    private readonly context: BuildContext,
    firstCells: string[],
  ) {
    const isStray = (cell: string): boolean =>
      isWord(cell) && !context.missing.hasWord(cell) && !isPlaceholder(cell)
    const looksLikeText = (): boolean =>
      plan.forced !== 'numeric' &&
      firstCells.filter(isStray).length > Math.max(1, firstCells.length / CELLS_PER_EARLY_WORD)
    this.builder =
      this.mustBeNominal() || plan.forced === 'date' || looksLikeText()
        ? this.categories()
        : this.numbers(plan.mark, areMostlyZeros(firstCells))
  }

  /** The decimal mark that the column is known to have. */
  get mark(): DecimalMark | undefined {
    return this.builder instanceof NumberBuilder ? this.builder.mark : this.amountMark
  }

  /** The order of day and month that the column's own cells show. */
  get shownOrder(): DateOrder | undefined {
    const column = this.built?.column
    return column?.kind === 'numeric' && !this.openDates ? column.dateOrder : undefined
  }

  /** Dates that leave their order open follow the table's other dates, or else a model's. */
  settleDates(tableOrder: DateOrder | undefined): void {
    if (!this.openDates) return
    const { text, readings } = this.openDates
    const [reading] = [tableOrder, this.plan.trained?.dateOrder].flatMap((wanted) =>
      readings.filter(({ order }) => order === wanted),
    )
    if (reading) this.buildDates(text, [reading])
  }

  /** After a pass, sets `built` or else a new `builder`. */
  conclude(rows: number, tableMark: DecimalMark | undefined): void {
    const { builder } = this
    if (builder instanceof NumberBuilder) this.concludeNumbers(builder, rows, tableMark)
    else this.concludeCategories(builder, rows, tableMark)
  }

  private mustBeNominal(): boolean {
    const { forced, declared, role } = this.plan
    if (forced) return forced === 'nominal'
    return declared ? declared !== 'numeric' : role !== undefined && role !== 'time'
  }

  /** Whether nothing but its cells says what the column is. */
  private isFree(): boolean {
    const { forced, declared, role } = this.plan
    return !forced && !declared && !role
  }

  private mayBeDates(): boolean {
    const { forced, declared, datePattern, role } = this.plan
    if (role && role !== 'time') return false
    return forced ? forced === 'date' : !declared || datePattern !== undefined
  }

  private categories(): CategoryBuilder {
    const { name, declared, forced, role } = this.plan
    const { context } = this
    const missing = role && role !== 'time' ? context.missing.withoutNumbers() : context.missing
    this.hasTriedText = true
    return new CategoryBuilder(
      name,
      { ...context, missing },
      {
        declared: typeof declared === 'object' && forced !== 'numeric' ? declared : undefined,
        keepsNA: forced === 'nominal',
      },
    )
  }

  private numbers(mark: DecimalMark | undefined, mayBeSparse = false): NumberBuilder {
    return new NumberBuilder(this.plan.name, this.context, {
      mark,
      mayBeSparse,
      forced: this.plan.forced === 'numeric',
      isDeclared: this.plan.declared === 'numeric',
      needsNumber: this.plan.forced === 'numeric' && !this.plan.trained,
    })
  }

  /** The mark of a column whose own cells, such as `cell`, do not show one. */
  private usualMark(cell: string, tableMark: DecimalMark | undefined): DecimalMark | undefined {
    const { prefersPoint } = this.plan
    const followsTable = !prefersPoint || cell.includes(',')
    return (followsTable ? tableMark : undefined) ?? (prefersPoint ? '.' : undefined)
  }

  private concludeNumbers(
    builder: NumberBuilder,
    rows: number,
    tableMark: DecimalMark | undefined,
  ): void {
    const { ambiguous } = builder
    const { role } = this.plan
    const mark = builder.mark ?? this.usualMark(ambiguous?.text ?? '', tableMark)
    this.hasFailedAsNumbers = !(role ? builder.hasOnlyNumbers(mark) : builder.isNumeric(rows))
    const needsText =
      !this.hasTriedText && (builder.hasAmounts || (this.isFree() && builder.mayBeCodes()))
    if (this.hasFailedAsNumbers || needsText) this.builder = this.categories()
    else if (ambiguous && mark === ',') this.builder = this.numbers(mark)
    else if (role) this.built = { column: builder.finish(rows, mark).column, notes: [], doubts: [] }
    else this.built = builder.finish(rows, mark)
  }

  private concludeCategories(
    builder: CategoryBuilder,
    rows: number,
    tableMark: DecimalMark | undefined,
  ): void {
    const { plan } = this
    let column = builder.finish(rows)
    const aboutDates = this.mayBeDates() ? this.concludeDates(column) : []
    if (this.built) return
    if (plan.role) {
      const rule = plan.role === 'id' ? 'apart' : this.context.spellings
      this.built = { column: withOneSpelling(column, plan, rule).column, notes: [], doubts: [] }
      return
    }
    const hasList = typeof plan.declared === 'object'
    // Among numbers NA is no code, so --nominal does not keep it there.
    if (plan.forced && !hasList && column.categories.some(looksNumeric)) {
      column = without(column, (category) => category === 'NA')
    }
    const aboutType = this.mustBeNominal() ? NO_FINDINGS : this.tryNumbers(column, rows, tableMark)
    if (!aboutType) return
    const aboutNA = builder.guessedNAMissing() ? codeDoubts(plan, column.categories) : []
    const spelled = withOneSpelling(column, plan, this.context.spellings)
    this.built = {
      column: spelled.column,
      notes: [...aboutType.notes, ...builder.respellingNotes(), ...spelled.notes],
      doubts: [...aboutNA, ...aboutDates, ...aboutType.doubts, ...spelled.doubts],
    }
  }

  /** Sets `built` if the column holds dates. Otherwise answers with any doubt about that. */
  private concludeDates(text: NominalColumn): Doubt[] {
    const { plan, context } = this
    const cells = without(text, isPlaceholder)
    const { readings, doubts } = findDates(cells, plan, context)
    if (readings.length > 1) this.openDates = { text, readings }
    if (readings.length > 0) this.buildDates(text, readings)
    else if (plan.forced === 'date') this.built = emptyDateColumn(text, plan)
    return doubts
  }

  private buildDates(text: NominalColumn, readings: DateReading[]): void {
    const { plan, context } = this
    const { column, notes, doubts } = dateColumn(
      without(text, isPlaceholder),
      readings,
      plan,
      context,
    )
    notes.push(...placeholderNotes('non-dates-read-as-missing', text, context.lines))
    this.built = { column, notes: plan.role ? [] : notes, doubts }
  }

  /** Sets `built` or a new `builder` if the column holds numbers. Otherwise says why it is nominal. */
  private tryNumbers(
    text: NominalColumn,
    rows: number,
    tableMark: DecimalMark | undefined,
  ): ColumnFindings | undefined {
    const { plan, context } = this
    const column = without(text, isPlaceholder)
    const { mix, amounts } = numbersIn(column, plan, context)
    const { wordLines, numberCount } = mix
    if (plan.forced !== 'numeric' && !areStrays(wordLines.count, numberCount, rows)) {
      return this.typeFindings(text.name, mix)
    }
    if (amounts) {
      this.concludeAmounts(column, amounts, mix, tableMark)
      this.built?.notes.push(...placeholderNotes('words-read-as-missing', text, context.lines))
      return undefined
    }
    const cell = this.isFree() && codeAmong(text.name, column.categories.filter(looksNumeric))
    if (cell) return { notes: [{ code: 'numbers-are-codes', column: text.name, cell }], doubts: [] }
    if (this.hasFailedAsNumbers) return this.typeFindings(text.name, mix)
    this.builder = this.numbers(plan.mark)
    return undefined
  }

  private concludeAmounts(
    column: NominalColumn,
    amounts: Amounts,
    mix: CellMix,
    tableMark: DecimalMark | undefined,
  ): void {
    const usualMark = (cell: string): DecimalMark | undefined =>
      this.plan.mark ?? this.usualMark(cell, tableMark)
    const { mark, ...built } = amountColumn(column, amounts, usualMark, this.context)
    if (mix.words.length > 0) {
      built.notes.push(wordsNote('words-read-as-missing', column.name, mix))
    }
    this.amountMark = mark
    this.built = built
  }

  /** Why a column that has numbers in it, or was declared numeric, is nominal. */
  private typeFindings(name: string, mix: CellMix): ColumnFindings {
    const { plan } = this
    const { words, numberCount, looksMeasured } = mix
    const isDeclared = plan.declared === 'numeric'
    if (words.length === 0 || (numberCount === 0 && !isDeclared)) return NO_FINDINGS
    return {
      notes: [wordsNote('words-make-nominal', name, mix)],
      doubts: looksMeasured || isDeclared ? [columnDoubt('may-be-numeric', plan, [words[0]])] : [],
    }
  }
}
