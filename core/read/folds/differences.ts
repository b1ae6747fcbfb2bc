// How the files of a set of partitions disagree.
import type {
  ColumnHeading,
  HeaderDifference,
  TrainingDifference,
} from '#core/base/findings/partitions'
import { counted, quoted } from '#core/base/text'
import { fileError, type Table, type TableColumn } from '../table'

const heading = ({ name, type }: ColumnHeading): string => `${quoted(name)} (${type})`

/** A clause about a partition's file. */
export function differenceClause(difference: TrainingDifference): string {
  switch (difference.kind) {
    case 'width':
      return `it has ${counted(difference.width, 'column')}, not ${difference.expected}`
    case 'column':
      return `its column ${difference.column} is ${heading(difference.found)}, not ${heading(difference.expected)}`
    case 'output':
      return 'it has another output'
    case 'rows': {
      const { extra, lacking } = difference
      const faults = [
        ...(extra > 0 ? [`has ${counted(extra, 'row')} more`] : []),
        ...(lacking > 0 ? [`lacks ${lacking} of their rows`] : []),
      ]
      return `it ${faults.join(' and ')}`
    }
  }
}

function headingOf({ name, declared }: TableColumn): ColumnHeading {
  return { name, type: typeof declared === 'object' ? 'nominal' : (declared ?? 'undeclared') }
}

/** What sets the header of `other` apart. Ranges and lists of values may differ between files. */
export function headerDifference(first: Table, other: Table): HeaderDifference | undefined {
  const [found, expected] = [other.columns.map(headingOf), first.columns.map(headingOf)]
  if (found.length !== expected.length) {
    return { kind: 'width', width: found.length, expected: expected.length }
  }
  const at = expected.findIndex(
    ({ name, type }, index) => name !== found[index].name || type !== found[index].type,
  )
  if (at >= 0) return { kind: 'column', column: at + 1, found: found[at], expected: expected[at] }
  return String(first.outputs) === String(other.outputs) ? undefined : { kind: 'output' }
}

export function checkHeaders([first, ...others]: Table[]): void {
  for (const table of others) {
    const difference = headerDifference(first, table)
    if (difference === undefined) continue
    const cause = `its header differs from that of the first test partition: ${differenceClause(difference)}.`
    throw fileError(table.fileName, `${cause} Get the whole set again.`)
  }
}
