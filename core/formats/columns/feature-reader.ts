import { MISSING_CODE, type NominalColumn } from '#core/data/columns'
import type { Role } from '../column-choice'
import type { TableColumn } from '../table'
import { amountColumn } from './amount-column'
import { CategoryBuilder } from './category-builder'
import type { BuildContext, BuiltColumn } from './context'
import { codeDoubts, mixtureOf, wordsNote, type Mixture } from './nominal-remarks'
import { NumberBuilder } from './number-builder'
import { looksNumeric, type DecimalMark } from './numbers'
import { columnDoubt, type Remarks } from './remarks'
import { withOneSpelling } from './spellings'
import { areStrays, isWord } from './strays'
import { amountsAmong, type Amounts } from './units'

/** What is known of an input column before its cells are read. */
export interface FeaturePlan extends TableColumn {
  /** Its position in the table, from 0. */
  index: number
  /** The type that the user gave it. */
  forced?: 'numeric' | 'nominal'
  /** A column with a role is no input. None of its cells is lost, and nothing is said about it. */
  role?: Role
  /** The decimal mark, as given or as the first rows show it. */
  mark?: DecimalMark
  prefersPoint: boolean
}

/** With words in one of this many of its first cells, a column is unlikely to end up numeric. */
const CELLS_PER_EARLY_WORD = 20

/** Among numbers NA is no code, so --nominal does not keep it there. */
function withoutNA(column: NominalColumn): NominalColumn {
  const dropped = column.categories.indexOf('NA')
  if (dropped < 0) return column
  const values = column.values.map((code) => {
    if (code === dropped) return MISSING_CODE
    return code > dropped ? code - 1 : code
  })
  return { ...column, categories: column.categories.toSpliced(dropped, 1), values }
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

  constructor(
    readonly plan: FeaturePlan,
    private readonly context: BuildContext,
    firstCells: string[],
  ) {
    const cells = firstCells.filter((cell) => !context.missing.hasWord(cell))
    const looksLikeText = (): boolean =>
      plan.forced !== 'numeric' &&
      cells.filter(isWord).length * CELLS_PER_EARLY_WORD > firstCells.length
    this.builder =
      this.mustBeNominal() || looksLikeText() ? this.categories() : this.numbers(plan.mark)
  }

  /** The decimal mark that the column is known to have. */
  get mark(): DecimalMark | undefined {
    return this.builder instanceof NumberBuilder ? this.builder.mark : this.amountMark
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

  private numbers(mark: DecimalMark | undefined): NumberBuilder {
    return new NumberBuilder(this.plan.name, this.context, {
      mark,
      forced: this.plan.forced === 'numeric',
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
    const { ambiguous, firstWords } = builder
    const { role } = this.plan
    const mark = builder.mark ?? this.usualMark(ambiguous?.text ?? '', tableMark)
    this.hasFailedAsNumbers = !(role ? builder.hasOnlyNumbers(mark) : builder.isNumeric(rows))
    const mayBeAmounts = !this.hasTriedText && amountsAmong([...firstWords]) !== undefined
    if (this.hasFailedAsNumbers || mayBeAmounts) this.builder = this.categories()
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
    if (plan.role) {
      const rule = plan.role === 'id' ? 'apart' : this.context.spellings
      this.built = { column: withOneSpelling(column, plan, rule).column, notes: [], doubts: [] }
      return
    }
    const hasList = typeof plan.declared === 'object'
    if (plan.forced && !hasList && column.categories.some(looksNumeric)) column = withoutNA(column)
    let aboutType: Remarks = { notes: [], doubts: [] }
    if (!this.mustBeNominal()) {
      const { mixture, amounts } = this.numbersIn(column)
      const { wordLines, numberCount } = mixture
      const isForced = plan.forced === 'numeric'
      const isNumeric = isForced || areStrays(wordLines.count, numberCount, rows)
      if (amounts && isNumeric && (isForced || amounts.unit !== '%')) {
        return this.concludeAmounts(column, amounts, mixture, tableMark)
      }
      if (!amounts && isNumeric && !this.hasFailedAsNumbers) {
        this.builder = this.numbers(plan.mark)
        return
      }
      aboutType = this.typeRemarks(column, mixture)
    }
    const aboutNA = builder.guessedNAMissing() ? codeDoubts(plan, column.categories) : []
    const spelled = withOneSpelling(column, plan, this.context.spellings)
    this.built = {
      column: spelled.column,
      notes: [...aboutType.notes, ...builder.respellingNotes(), ...spelled.notes],
      doubts: [...aboutNA, ...aboutType.doubts, ...spelled.doubts],
    }
  }

  /** Amounts count as numbers, unless they are a few codes among words, as 4WD is beside FWD. */
  private numbersIn(column: NominalColumn): { mixture: Mixture; amounts?: Amounts } {
    const { lines } = this.context
    const amounts = amountsAmong(column.categories)
    if (amounts) {
      const wordAt = amounts.numbers.map((number) => number === undefined)
      const mixture = mixtureOf(column, wordAt, lines)
      if (mixture.looksMeasured || this.plan.forced === 'numeric') return { mixture, amounts }
    }
    return { mixture: mixtureOf(column, column.categories.map(isWord), lines) }
  }

  private concludeAmounts(
    column: NominalColumn,
    amounts: Amounts,
    mixture: Mixture,
    tableMark: DecimalMark | undefined,
  ): void {
    const usualMark = (cell: string): DecimalMark | undefined =>
      this.plan.mark ?? this.usualMark(cell, tableMark)
    const { mark, ...built } = amountColumn(column, amounts, usualMark, this.context)
    if (mixture.words.length > 0) {
      built.notes.push(wordsNote('words-read-as-missing', column.name, mixture))
    }
    this.amountMark = mark
    this.built = built
  }

  /** Why a column that has numbers in it, or was declared numeric, is nominal. */
  private typeRemarks({ name, categories }: NominalColumn, mixture: Mixture): Remarks {
    const { plan } = this
    const { words, numberCount, looksMeasured } = mixture
    const isDeclared = plan.declared === 'numeric'
    if (numberCount === 0 && !isDeclared) return { notes: [], doubts: [] }
    // Of the columns that hold no word, only percentages are left as text.
    if (words.length === 0) {
      return { notes: [], doubts: [columnDoubt('percentages-as-nominal', plan, [categories[0]])] }
    }
    return {
      notes: [wordsNote('words-make-nominal', name, mixture)],
      doubts: looksMeasured || isDeclared ? [columnDoubt('may-be-numeric', plan, [words[0]])] : [],
    }
  }
}
