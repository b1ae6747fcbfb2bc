// Version 6 took every column that it read as an input, and drew folds without regard to any.
import { spellingSets } from '#core/base/same-label'
import { withAnswer } from '#core/data/answers'
import { MISSING_CODE, type NominalColumn } from '#core/data/columns'
import type { Dataset } from '#core/data/dataset'
import { dateReadings } from '#core/data/date-readings'
import type { ReadOptions } from '#core/data/options'
import { classColumnDoubts } from '#core/data/roles/class-column'
import { NO_COLUMN } from '#core/data/roles/given'
import { describeDataset } from '#core/data/summary'
import type { DatasetSummary } from '#core/data/summary-types'
import { gapsAmongLabels, isPlaceholder } from '#core/read/columns/missing'
import { looksNumeric } from '#core/read/columns/numbers'
import { amountsAmong } from '#core/read/columns/units'

export interface Described {
  options: ReadOptions
  summary: DatasetSummary
}

/** The inputs that have another role, or that a doubt proposes for one. */
function suspects({ features }: Dataset, { roles, doubts }: DatasetSummary): string[] {
  const proposed = doubts.flatMap(({ answers }) =>
    answers.flatMap(({ keep = [], group, time }) => [...keep, group, time]),
  )
  const named = new Set([...roles.id, roles.group, ...proposed])
  return features.map(({ name }) => name).filter((name) => named.has(name))
}

/** The file, read again, shows ignored identifiers and dates that the snapshot lacks. */
function withoutIgnoredRoles({ columnNames }: Dataset, options: ReadOptions): ReadOptions {
  // Where a column is called "none", that word would give it the role.
  if (!options.ignore?.length || columnNames.includes(NO_COLUMN)) return options
  return { ...options, group: NO_COLUMN, time: NO_COLUMN }
}

function mayNowBeNumbers({ categories }: NominalColumn): boolean {
  const cells = categories.filter((cell) => !isPlaceholder(cell))
  return (
    (cells.length < categories.length && cells.some(looksNumeric)) ||
    amountsAmong(cells) !== undefined ||
    dateReadings(cells, { mostMisses: cells.length / 2 }).length > 0
  )
}

/** Dates, amounts such as "5 mg" and numbers beside NULL were text, and would now be numbers. */
function withAmountsAsText(
  { features, classes, reading }: Dataset,
  given: ReadOptions,
): ReadOptions {
  const texts = features.filter((column) => column.kind === 'nominal')
  const amounts = texts.filter(mayNowBeNumbers)
  if (amounts.length === 0 || reading.format === 'built-in') return given
  const options = withAnswer(given, { nominal: amounts.map(({ name }) => name) })
  // A column that is made nominal keeps NA as a value.
  const mayHaveNA = amounts.some(({ values }) => values.includes(MISSING_CODE))
  const isValue = [classes, ...texts.map(({ categories }) => categories)].some((own) =>
    own.includes('NA'),
  )
  return mayHaveNA && !isValue ? withAnswer(options, { missing: ['NA'] }) : options
}

/** NULL was a class, and its rows would now be left out. */
function withGapsAsLabels(dataset: Dataset, given: ReadOptions): ReadOptions {
  const { classes, columnNames, classColumn, features, reading } = dataset
  if (gapsAmongLabels(classes).length === 0 || reading.format === 'built-in') return given
  const options = withAnswer(given, { nominal: [columnNames[classColumn - 1]] })
  const lists = features.flatMap((column) => (column.kind === 'nominal' ? [column.categories] : []))
  const keepsNA = [classes, ...lists].some((own) => own.includes('NA'))
  return keepsNA || options.missing?.includes('NA')
    ? options
    : withAnswer(options, { missing: ['NA'] })
}

/** Yes and yes were two values, and the file would now give one. */
function withSpellingsApart(dataset: Dataset, given: ReadOptions): ReadOptions {
  const { features, classes, reading } = dataset
  const lists = features.flatMap((column) => (column.kind === 'nominal' ? [column.categories] : []))
  const hasAlike = [classes, ...lists].some((texts) => spellingSets(texts).length > 0)
  return hasAlike && reading.format !== 'built-in' ? { ...given, spellings: 'apart' } : given
}

/**
 * The file may exclude columns that were inputs then, and the copy does not say which. But such a
 * file always left a note, and one of Orange or C4.5 left a second that named the format.
 */
function withExcludedKept(
  { features, notes, reading }: Dataset,
  options: ReadOptions,
): ReadOptions {
  const fewestNotes: Record<string, number> = { keel: 1, delimited: 2, excel: 2 }
  const mayExclude = notes.length >= (fewestNotes[reading.format] ?? Infinity)
  return mayExclude ? withAnswer(options, { keep: features.map(({ name }) => name) }) : options
}

/**
 * The options under which a data set gives the inputs and the folds that it gave then, from its
 * snapshot or from its file. Whatever they overrule becomes a caution.
 */
export function pin(dataset: Dataset, given: ReadOptions, hadDoubts: boolean): Described {
  let options = withoutIgnoredRoles(dataset, withAmountsAsText(dataset, given))
  options = withSpellingsApart(dataset, withGapsAsLabels(dataset, options))
  if (classColumnDoubts(dataset, options).length > 0) {
    options = { ...options, class: dataset.columnNames[dataset.classColumn - 1] }
  }
  options = withExcludedKept(dataset, options)
  // Keeping one column may cast suspicion on the next.
  for (;;) {
    const { summary } = describeDataset(dataset, options)
    if (summary.structure.hash === null && summary.doubts.length === 0) {
      // The file raises its reader's doubts again, and was read by the best guess for each.
      return { options: hadDoubts ? { ...options, acceptDoubts: true } : options, summary }
    }
    const keep = suspects(dataset, summary).filter((name) => !options.keep?.includes(name))
    if (keep.length === 0) throw new Error('Version 6 did not write these options.')
    options = withAnswer(options, { keep })
  }
}
