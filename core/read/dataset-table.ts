import type { Dataset } from '#core/data/dataset'
import { cellOf } from '#core/data/summary'
import type { RowView, Table } from './table'

/** The input columns of a data set that has no file, as the table that a file would give. */
export function datasetTable(fileName: string, { features, labels, reading }: Dataset): Table {
  function* rows(): Generator<RowView> {
    for (let row = 0; row < labels.length; row++) {
      yield {
        line: row + 1,
        width: features.length,
        text: (index) => String(cellOf(features[index], row) ?? ''),
        number: (index) => (features[index].kind === 'numeric' ? features[index].values[row] : NaN),
      }
    }
  }
  const columns = features.map(({ name }) => ({ name }))
  const rowLimit = labels.length
  return { fileName, columns, prefersPoint: true, reading, rowLimit, rows, notes: () => [] }
}
