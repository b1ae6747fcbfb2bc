import { InputError } from '#core/base/errors'
import type { Finding } from '#core/base/findings/finding'
import { sum } from '#core/base/math'
import { accepted, withGuesses } from './answers'
import { formOf, isMissing, MISSING_CODE, missingMark, type Column } from './columns'
import type { Dataset } from './dataset'
import { dateText } from './date-text'
import { hasMissing } from './impute'
import {
  applyMapping,
  chooseMapping,
  countClasses,
  defaultPositive,
  type LabelMapping,
  type MappedRows,
} from './label-mapping'
import { ListedColumn } from './listed-column'
import type { ReadOptions } from './options'
import { assignRoles, type Assignment } from './roles/assign-roles'
import { POSITIVE } from './rows'
import { describeStructure, type GivenFolds } from './structure'
import { applyRoles } from './study-rows'
import type {
  ColumnSummary,
  DatasetDetail,
  DatasetSummary,
  ShownRow,
  TablePage,
} from './summary-types'

const PREVIEW_ROWS = 50
const PREVIEW_CELLS = 100_000
const COMMONEST_SHOWN = 5

export interface Description {
  mapping: LabelMapping
  summary: DatasetSummary
}

function countMissing(column: Column): number {
  const listed = ListedColumn.cellsOf(column)
  if (!listed && !hasMissing(column)) return 0
  const { values } = listed ?? column
  const mark = missingMark(column)
  let missing = 0
  for (let at = listed?.start ?? 0, end = listed?.end ?? values.length; at < end; at++) {
    if (Number.isNaN(values[at]) || values[at] === mark) missing++
  }
  return missing
}

/** One guess may raise another doubt, as a time column does that of its dates' order. */
function settleRoles(dataset: Dataset, mapped: MappedRows, options: ReadOptions): Assignment {
  const first = assignRoles(dataset, mapped, options)
  const doubts = [...dataset.reading.doubts, ...first.doubts]
  if (!options.acceptDoubts) return { ...first, doubts }
  const cautions: Finding[] = [...first.cautions, ...doubts.map(accepted)]
  let last = first
  for (let guessed = options; last.doubts.length > 0;) {
    const next = withGuesses(guessed, last.doubts)
    if (JSON.stringify(next) === JSON.stringify(guessed))
      throw new Error('A guess settled nothing.')
    last = assignRoles(dataset, mapped, (guessed = next))
    cautions.push(...last.doubts.map(accepted))
  }
  return { ...last, cautions }
}

function foldSource({ reading }: Dataset, foldColumn: string | null): GivenFolds['source'] {
  if (reading.testFile === undefined) return foldColumn === null ? 'published' : 'fold-column'
  if (foldColumn === null) return 'test-file'
  throw new InputError(
    (voice) =>
      `${voice.option('test')} and ${voice.option('fold')} both say which rows are tested. Use one of them.`,
  )
}

/** Chooses the positive class and the columns' roles, and sums up the data set that results. */
export function describeDataset(dataset: Dataset, options: ReadOptions): Description {
  const { mapping, notes } = chooseMapping(dataset, options)
  const mapped = applyMapping(dataset, mapping)
  const { roles, copies, doubts, cautions, ...assigned } = settleRoles(dataset, mapped, options)
  const data = applyRoles(mapped, roles)
  const inputs = new Set(data.features)
  const setAside = mapped.features.flatMap((column, at) => (inputs.has(column) ? [] : at))
  const classes = countClasses(data)
  const sizes = Float64Array.from(classes, ({ count }) => count).sort()
  const summary: DatasetSummary = {
    rows: data.labels.length,
    features: data.features.length,
    nominal: data.features.filter(({ kind }) => kind === 'nominal').length,
    missingCells: sum(data.features.map(countMissing)),
    classColumn: dataset.classColumn,
    className: dataset.columnNames[dataset.classColumn - 1],
    classes,
    sourceClasses: countClasses(dataset),
    positive: mapping ? data.classes[POSITIVE] : defaultPositive(classes),
    imbalanceRatio: sizes[sizes.length - 1] / sizes[0],
    leftOutRows: dataset.reading.unlabelledRows + dataset.labels.length - data.labels.length,
    reading: dataset.reading,
    roles,
    structure: describeStructure(data, copies, foldSource(dataset, roles.fold), setAside),
    notes: [...dataset.notes, ...notes, ...assigned.notes],
    doubts,
    cautions,
  }
  return { mapping, summary }
}

function summariseColumn(column: Column): ColumnSummary {
  const missing = countMissing(column)
  const shared = { name: column.name, missing }
  if (column.kind === 'nominal') {
    const labels = column.values.filter((code) => code !== MISSING_CODE)
    const commonest = countClasses({ labels, classes: column.categories })
      .sort((a, b) => b.count - a.count)
      .slice(0, COMMONEST_SHOWN)
    return { ...shared, kind: 'nominal', categories: column.categories.length, commonest }
  }
  const present = column.values.length - missing
  if (present === 0) return { ...shared, kind: 'numeric', min: null, mean: null, max: null }
  let [min, mean, max] = [Infinity, 0, -Infinity]
  for (const value of column.values) {
    if (Number.isNaN(value)) continue
    min = Math.min(min, value)
    max = Math.max(max, value)
    mean += value / present
  }
  return { ...shared, kind: 'numeric', min, mean, max, ...formOf(column) }
}

export function cellOf(column: Column, row: number): number | string | null {
  if (isMissing(column, row)) return null
  const value = column.values[row]
  if (column.kind === 'nominal') return column.categories[value]
  return column.date ? dateText(value, column.date) : value
}

/** For each of `rows`, its cell in each column. */
export function cellsAt(columns: Column[], rows: Int32Array): ReturnType<typeof cellOf>[][] {
  const cells = Array.from(rows, (): ReturnType<typeof cellOf>[] => [])
  for (const column of ListedColumn.inTurn(columns)) {
    rows.forEach((row, at) => cells[at].push(cellOf(column, row)))
  }
  return cells
}

export function rowsOn({ features, labels, classes }: MappedRows, page: TablePage): ShownRow[] {
  const { firstRow, firstColumn } = page
  const columns = features.slice(firstColumn, firstColumn + page.columns)
  const rows = labels.subarray(firstRow, firstRow + page.rows).map((_, at) => firstRow + at)
  return cellsAt(columns, rows).map((cells, at) => ({ cells, label: classes[labels[rows[at]]] }))
}

/** Of the rows that the mapping keeps. */
export function detailDataset(dataset: Dataset, mapping: LabelMapping): DatasetDetail {
  const mapped = applyMapping(dataset, mapping)
  const columns = mapped.features.length
  const rows = Math.min(PREVIEW_ROWS, Math.ceil(PREVIEW_CELLS / columns))
  return {
    columnNames: dataset.columnNames,
    columns: Array.from(ListedColumn.inTurn(mapped.features), summariseColumn),
    preview: rowsOn(mapped, { firstRow: 0, rows, firstColumn: 0, columns }),
  }
}
