import type { Finding } from '#core/base/findings/finding'
import type { NominalColumn } from '#core/data/columns'
import type { ReadOptions } from '#core/data/options'
import { classCounts } from '#core/data/rows'
import type { ColumnChoice } from './column-choice'
import { CategoryBuilder, without } from './columns/category-builder'
import { buildContext, type BuildContext } from './columns/context'
import { gapsAmongLabels, isMissingWord } from './columns/missing'
import { codeDoubts } from './columns/mixed-cells'
import { parsePlain } from './columns/numbers'
import type { ColumnFindings } from './columns/findings'
import { withOneSpelling } from './columns/spellings'
import type { Table } from './table'

interface ClassLabels extends ColumnFindings {
  labels: Int32Array
  classes: string[]
}

/** Numbers given to --missing are meant for measurements. Here 0 or -1 would remove a class. */
export function classBuilder(
  table: Table,
  { names, classIndex, types }: ColumnChoice,
  context: BuildContext,
  gaps: readonly string[] = [],
): CategoryBuilder {
  const { declared } = table.columns[classIndex]
  const missing = context.missing.withoutNumbers(gaps)
  return new CategoryBuilder(
    names[classIndex],
    { ...context, missing },
    {
      declared: typeof declared === 'object' ? declared : undefined,
      keepsNA: types.get(classIndex) === 'nominal',
    },
  )
}

/** The texts, such as NULL, that mean no class. What the file or the user calls a label stays one. */
export function classGaps(table: Table, choice: ColumnChoice, texts: string[]): string[] {
  const { declared, listed = [] } = table.columns[choice.classIndex]
  if (typeof declared === 'object' || choice.types.get(choice.classIndex) === 'nominal') return []
  return gapsAmongLabels(texts).filter((text) => !listed.includes(text))
}

/** A file cut inside its last cell still has rows of the right width. */
function cutShortNotes(classes: string[], counts: number[], last: number): Finding[] {
  const label = classes[last]
  if (counts[last] > 1 || !Number.isNaN(parsePlain(label))) return []
  const whole = classes.find((other) => other !== label && other.startsWith(label))
  return whole === undefined ? [] : [{ code: 'last-label-cut', label, whole }]
}

function labelNotes(
  code: 'classes-without-rows' | 'labels-named-missing' | 'number-labels-kept',
  labels: string[],
): Finding[] {
  return labels.length > 0 ? [{ code, labels }] : []
}

/** The labels of the rows that have a class. Classes without rows are dropped. */
export function classLabels(
  builder: CategoryBuilder,
  { table, choice, context }: { table: Table; choice: ColumnChoice; context: BuildContext },
  rows: number,
): ClassLabels {
  const { classIndex } = choice
  const { missing, spellings } = context
  const spelled = withOneSpelling(builder.finish(rows), table.columns[classIndex], spellings)
  const { name, categories, values } = spelled.column
  const counts = classCounts({ labels: values, classes: categories })
  const classes: string[] = []
  const codes = categories.map((label, code) => (counts[code] > 0 ? classes.push(label) - 1 : -1))
  const notes: Finding[] = [
    ...labelNotes(
      'classes-without-rows',
      categories.filter((_, code) => counts[code] === 0),
    ),
    ...labelNotes(
      'labels-named-missing',
      [...builder.missingWords].filter((word) => !isMissingWord(word)),
    ),
    ...labelNotes(
      'number-labels-kept',
      classes.filter((label) => missing.hasNumber(parsePlain(label))),
    ),
    ...builder.respellingNotes(),
    ...spelled.notes,
    ...cutShortNotes(categories, counts, values[rows - 1]),
  ]
  const aboutNA = builder.guessedNAMissing()
    ? codeDoubts({ name, index: classIndex }, categories)
    : []
  const doubts = [...aboutNA, ...spelled.doubts]
  return { labels: values.map((code) => codes[code]), classes, notes, doubts }
}

/** One value for every row, before the data set is built. `buildDataset` leaves out those where it is missing. */
export function classCells(
  table: Table,
  choice: ColumnChoice,
  options: ReadOptions,
): NominalColumn {
  const context = buildContext(table, options)
  const builder = classBuilder(table, choice, context)
  let rows = 0
  for (const row of table.rows()) {
    context.lines[rows] = row.line
    builder.add(row, choice.classIndex, rows++)
  }
  const gaps = classGaps(table, choice, builder.seen())
  return without(builder.finish(rows), (label) => gaps.includes(label))
}

/** A header may declare more. */
export function labelsIn({ categories, values }: NominalColumn): string[] {
  const used = new Set(values)
  return categories.filter((_, code) => used.has(code))
}
