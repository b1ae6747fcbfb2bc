// What ties each row to its file, so that results can be joined back to it.
import { isMissing, MISSING_CODE, type Column } from './columns'
import type { Dataset } from './dataset'
import { mappedRowNumbers } from './label-mapping'
import { namingColumns } from './roles/roles'
import type { View } from './study-rows'

export interface TextColumn {
  name: string
  cells: string[]
}

export interface Origins {
  /** Null where they are not known. */
  lines: Int32Array | null
  identifiers: TextColumn[]
}

/** What a cell's value says of its text. A number that may have been rounded or converted says nothing. */
export function plainText(column: Column, row: number): string {
  if (isMissing(column, row)) return ''
  const value = column.values[row]
  if (column.kind === 'nominal') return column.categories[value]
  const isConverted = column.date !== undefined || column.unit !== undefined
  return isConverted || Math.abs(value) > Number.MAX_SAFE_INTEGER ? '' : String(value)
}

/** Of the rows that an experiment sees, in their order. */
export function originsOfRows(dataset: Dataset, { mapping, roles }: View): Origins {
  const { features, asWritten = [], columnNames, lines } = dataset
  const rows = mappedRowNumbers(dataset, mapping)
  const identifiers = namingColumns(roles, columnNames).flatMap((name) => {
    const column = features.find((one) => one.name === name)
    if (!column) return []
    const spelled = asWritten.find((one) => one.name === name)
    const textAt = (row: number): string =>
      spelled && spelled.values[row] !== MISSING_CODE
        ? spelled.categories[spelled.values[row]]
        : plainText(column, row)
    return { name, cells: Array.from(rows, textAt) }
  })
  return { lines: lines ? rows.map((row) => lines[row]) : null, identifiers }
}

/**
 * The user's names as headings beside Ballast's own, where a name that `isOwn` gets a suffix.
 * It is asked in lower case, since headings are read back in any case.
 */
export function headingsBeside(isOwn: (name: string) => boolean, names: string[]): string[] {
  const taken = new Set(names)
  return names.map((name) => {
    if (!isOwn(name.toLowerCase())) return name
    let suffix = 2
    while (taken.has(`${name} (${suffix})`)) suffix++
    return `${name} (${suffix})`
  })
}
