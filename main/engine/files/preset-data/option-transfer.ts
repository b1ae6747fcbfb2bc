// Applies the reading options of one of a preset's data sets to a file that is given in its place.
import { basename, dirname, join } from 'node:path'
import { InputError } from '#core/base/errors'
import { hashValue } from '#core/base/hash'
import { TERMINAL } from '#core/base/voice'
import {
  COLUMN_OPTIONS,
  columnsUnder,
  differingOptions,
  hasNames,
  mapColumns,
  withColumnNames,
  withPositions,
  type ColumnOption,
} from '#core/data/column-positions'
import {
  areRelated,
  areSameColumns,
  chosenUnder,
  layoutOf,
  type Layout,
} from '#core/data/fit-choices'
import type { ReadOptions } from '#core/data/options'
import { sourceOf } from '#core/experiment/preset/source-files'
import type { DatasetReference } from '#core/experiment/preset/types'
import { wordOptions } from '#core/report/wording/choices'
import { wordFinding } from '#core/report/wording/findings'
import { sourceExists } from '../sources'
import { refit, type FileInspector } from './refit'

type Key = keyof ReadOptions

/** One of the preset's data sets. */
export interface PresetDataset {
  reference: DatasetReference
  /** Empty where its file cannot be read. */
  columnNames: string[]
  /** Of its stored copy, where it is open in the app. */
  stored?: Layout
}

export interface Transferred {
  /** With the flags. */
  options: ReadOptions
  notes: string[]
}

/** These find the table in a file, so the names that result show whether they fit. */
const LAYOUT_OPTIONS = ['sheet', 'separator', 'header', 'skip'] as const
const CELL_OPTIONS = ['encoding', 'decimal'] as const
const TYPES: ColumnOption[] = ['numeric', 'nominal', 'date']

function omit(options: ReadOptions, keys: readonly string[]): ReadOptions {
  return Object.fromEntries(Object.entries(options).filter(([key]) => !keys.includes(key)))
}

const asFlags = (options: ReadOptions, keys?: readonly Key[]): string =>
  wordOptions(options, TERMINAL, keys && [...keys])

/** A flag replaces the option of its name, and takes its columns from any rival role or type. */
function underFlags(options: ReadOptions, flags: ReadOptions): ReadOptions {
  const claims = (option: ColumnOption): (string | number)[] =>
    COLUMN_OPTIONS.filter((flag) =>
      TYPES.includes(option) ? TYPES.includes(flag) || flag === 'class' : !TYPES.includes(flag),
    ).flatMap((flag) => chosenUnder(flags, flag))
  return mapColumns(omit(options, Object.keys(flags)), (column, option) =>
    claims(option).includes(column) ? undefined : column,
  )
}

export class OptionTransfer {
  private readonly notes: string[] = []
  private readonly isSameFile: boolean
  private readonly isNamesake: boolean
  private options: ReadOptions

  constructor(
    private readonly inspector: FileInspector,
    private readonly own: PresetDataset,
    private readonly path: string,
    private readonly flags: ReadOptions,
  ) {
    const { path: ownPath, ...options } = sourceOf(own.reference)
    this.isSameFile = ownPath === path
    this.isNamesake = basename(ownPath) === basename(path)
    this.options = own.columnNames.length > 0 ? withColumnNames(options, own.columnNames) : options
  }

  /** Throws where an option may not fit. */
  async transfer(): Promise<Transferred> {
    const { inspector, own, path, flags } = this
    this.placeTest()
    const columnNames = await this.findTable()
    const isRelated = this.isSameFile || areRelated(own.columnNames, columnNames)
    if (!this.isSameFile) await this.checkBytes(isRelated && hasNames(columnNames))
    await this.yieldToFlags(columnNames)
    if (own.columnNames.length === 0) this.checkPositions(columnNames)
    const hasChoices = COLUMN_OPTIONS.some((one) => chosenUnder(this.options, one).length > 0)
    if (isRelated || hasChoices) {
      const before = isRelated ? await this.layoutFor(columnNames) : this.knownColumns()
      const fit = await refit(inspector, { ...this.options, path }, before, flags)
      const [notes, misfits] = [fit.notes, fit.misfits].map((findings) =>
        findings.map((finding) => wordFinding(finding, TERMINAL)),
      )
      if (misfits.length > 0) this.refuse(...misfits)
      this.options = fit.options
      this.notes.push(...notes)
    }
    const applied = asFlags(this.options)
    if (applied && !this.isSameFile) {
      this.notes.unshift(`It is read as the preset reads ${this.ownName}: ${applied}.`)
    }
    return { options: { ...this.options, ...flags }, notes: this.notes }
  }

  private get ownName(): string {
    return basename(this.own.reference.path)
  }

  private refuse(...causes: string[]): never {
    const opening = `The preset's choices for ${this.ownName} do not fit ${this.path}.`
    const closing = 'You can also change them in the preset.'
    throw new InputError([opening, ...causes.map((cause) => `  ${cause}`), closing].join('\n'))
  }

  private reference(options = this.options): DatasetReference {
    return { ...options, ...this.flags, path: this.path }
  }

  /** A test file belongs to one training file, and moves only with it. */
  private placeTest(): void {
    const { test } = this.options
    if (test === undefined || this.isSameFile) return
    if ((this.flags.test ?? this.flags.fold) !== undefined) {
      if (this.flags.test === undefined) this.drop(['test'], 'Your flags take its place.')
      return
    }
    const beside = join(dirname(this.path), basename(test))
    if (this.isNamesake && sourceExists(beside)) this.options.test = beside
    else this.refuse(`The preset tests on ${test}. Give --test with this file's test file.`)
  }

  private drop(keys: readonly Key[], reason: string): void {
    const dropped = asFlags(this.options, keys)
    if (dropped) this.notes.push(`The preset's ${dropped} is not used. ${reason}`)
    this.options = omit(this.options, keys)
  }

  /** The file's columns. An option that hides the preset's columns was for the other file alone. */
  private async findTable(): Promise<string[]> {
    const { inspector, own } = this
    const { columnNames } = await inspector.peek(this.reference())
    const given = LAYOUT_OPTIONS.filter((key) => key in this.options && !(key in this.flags))
    if (!hasNames(own.columnNames) || areRelated(own.columnNames, columnNames)) return columnNames
    for (const keys of [...given.map((key) => [key]), ...(given.length > 1 ? [given] : [])]) {
      const tried = await inspector.peek(this.reference(omit(this.options, keys)))
      if (!areRelated(own.columnNames, tried.columnNames)) continue
      this.drop(keys, 'The file has the same columns only without it.')
      return tried.columnNames
    }
    return columnNames
  }

  /** Asks where the file shows beyond doubt that it is written otherwise, and that changes it. */
  private async checkBytes(isTableFound: boolean): Promise<void> {
    const bytes = [...CELL_OPTIONS, ...LAYOUT_OPTIONS]
    const given = (isTableFound ? CELL_OPTIONS : bytes).filter(
      (key) => key in this.options && !(key in this.flags),
    )
    if (given.length === 0) return
    const others = Object.keys(this.options).filter((key) => !(bytes as string[]).includes(key))
    const plain = omit(this.options, others)
    const forced = await this.inspector.preview(this.reference(plain))
    for (const key of given) {
      const free = await this.inspector.preview(this.reference(omit(plain, [key])))
      if (free.error !== null) continue
      const { reading } = free.summary
      if (reading.doubts.some(({ answers }) => key in answers[0])) continue
      if (forced.error === null && hashValue(forced.detail) === hashValue(free.detail)) continue
      const theirs = asFlags(this.options, [key])
      const found = asFlags({ [key]: reading[key] }, [key])
      if (!found) this.drop([key], 'It has no meaning for this format.')
      else this.refuse(`The preset says ${theirs}, but the file looks like ${found}. Give one.`)
    }
  }

  private async yieldToFlags(columnNames: string[]): Promise<void> {
    const flags = withColumnNames(this.flags, columnNames)
    if (flags.class !== undefined && (this.options.positive ?? this.options.negative)) {
      const earlier = this.options.class ?? (await this.ownLayout())?.className
      if (earlier !== flags.class && columnNames.includes(String(earlier))) {
        this.drop(['positive', 'negative'], 'It is about another class column.')
      }
    }
    const left = underFlags(this.options, flags)
    const lost = differingOptions(this.options, { ...left, ...flags }).filter((key) => {
      const now: unknown[] = [{ ...left, ...flags }[key]].flat()
      return [this.options[key] ?? []].flat().some((value) => !now.includes(value))
    })
    const overruled = asFlags(this.options, lost)
    if (overruled) this.notes.push(`Your flags overrule the preset's ${overruled}.`)
    this.options = left
  }

  /** Without the preset's own file, a position has a meaning only in its copy or a file without names. */
  private checkPositions(columnNames: string[]): void {
    if (this.isNamesake || !hasNames(columnNames)) return
    const unplaced = withPositions(this.options, [])
    const keys = COLUMN_OPTIONS.filter((key) =>
      columnsUnder(unplaced, key).some((column) => typeof column === 'number'),
    )
    if (keys.length === 0) return
    const cause = `${asFlags(this.options, keys)} counts the columns of ${this.own.reference.path}, which cannot be read.`
    this.refuse(`${cause} Give ${keys.map((key) => TERMINAL.option(key)).join(' and ')} by name.`)
  }

  private knownColumns(): Layout | undefined {
    const { columnNames } = this.own
    return columnNames.length > 0 ? { columnNames } : undefined
  }

  private async ownLayout(): Promise<Layout | undefined> {
    if (this.own.stored) return this.own.stored
    // Its test file says nothing about its class, and may be elsewhere.
    const read = await this.inspector.preview({ ...sourceOf(this.own.reference), test: undefined })
    return read.error === null ? layoutOf(read.detail.columnNames, read.summary) : undefined
  }

  /** Finding the class takes a whole reading, so that is done only where it may have moved. */
  private async layoutFor(columnNames: string[]): Promise<Layout | undefined> {
    const isSettled = (this.options.class ?? this.flags.class) !== undefined
    if (isSettled || areSameColumns(this.own.columnNames, columnNames)) return this.knownColumns()
    const layout = (await this.ownLayout()) ?? this.knownColumns()
    if (this.isSameFile || layout?.className === undefined) return layout
    if (columnNames.includes(layout.className)) return layout
    // Another file that states its own class needs no name from this one.
    const now = await this.inspector.preview(this.reference(omit(this.options, COLUMN_OPTIONS)))
    const statesClass = now.error === null && now.summary.reading.classFrom !== 'position'
    return statesClass ? this.knownColumns() : layout
  }
}
