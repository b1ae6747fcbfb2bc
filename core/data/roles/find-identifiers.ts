import { indices } from '#core/base/math'
import { takeColumns, type Column } from '../columns'
import type { Dataset } from '../dataset'
import { groupsBy } from '../groups'
import type { MappedRows } from '../label-mapping'
import { ListedColumn } from '../listed-column'
import { hasOneClassEach } from './grouping'
import {
  declaresInputs,
  holdsNumberedCodes,
  identifierKind,
  type IdentifierKind,
} from './identifiers'
import { isCodeName, isIdentifierName, mayKeepRowsApart } from './names'

/** Codes with more rows than this to each are categories, unless each has one class. */
const MOST_ROWS_A_CODE = 20

/** A test file may number its rows anew, so it is left out here. */
function ofOwnFile(columns: Column[], dataset: Dataset, { partitions }: MappedRows): Column[] {
  const ownRows = dataset.reading.testFile === undefined ? -1 : (partitions?.[0].indexOf(1) ?? -1)
  return ownRows > 0 ? takeColumns(columns, indices(ownRows)) : columns
}

function namesByCodes(column: Column, data: MappedRows): boolean {
  if (column.kind === 'numeric' || !holdsNumberedCodes(column)) return false
  const hasFewRowsEach = column.values.length <= MOST_ROWS_A_CODE * column.categories.length
  return (hasFewRowsEach && !isCodeName(column.name)) || hasOneClassEach(data, groupsBy(column))
}

export function findIdentifiers(
  dataset: Dataset,
  data: MappedRows,
  columns: Column[],
): Map<string, IdentifierKind> {
  const isDeclared = declaresInputs(dataset)
  const inputs = new Set(data.features)
  const candidates = columns.filter((column) =>
    inputs.has(column)
      ? // A file's only column is there to be learned from, unless its name says otherwise.
        inputs.size > 1 || isIdentifierName(column.name)
      : // An ignored column is held as text, in which a measurement would pass for a name.
        mayKeepRowsApart(column.name, dataset.columnNames.indexOf(column.name) + 1),
  )
  const found = new Map<string, IdentifierKind>()
  const read = ListedColumn.reader()
  for (const [at, column] of ofOwnFile(candidates, dataset, data).entries()) {
    const kind = identifierKind(read(column), {
      isFirstAndUnnamed: column.name === 'column 1',
      isDeclared,
    })
    if (kind || (!isDeclared && namesByCodes(candidates[at], data)))
      found.set(column.name, kind ?? 'name')
  }
  return found
}
