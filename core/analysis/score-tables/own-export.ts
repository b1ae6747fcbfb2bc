// Ballast's own CSV of data sets × methods, whose last columns say how the numbers came about.
import { listed } from '#core/base/text'
import { fileError } from '#core/read/table'
import type { TextTable } from '#core/read/text-table'
import { METRICS } from '#core/metrics/catalogue'

interface BareTable extends TextTable {
  /** The metric's name, if its lower values are better. */
  loss: string | null
  /** By line. */
  cautions?: Map<number, string>
}

/** Any other table comes back as it is. */
export function withoutFacts(fileName: string, text: TextTable): BareTable {
  const { header, rows } = text
  const start = header.lastIndexOf('metric')
  if (start < 1 || !['iba_alpha', 'validation'].every((name) => header.includes(name, start))) {
    return { header, rows, loss: null }
  }
  if (header[0] !== 'dataset') {
    throw fileError(
      fileName,
      'the rows are not data sets. Export the table without transposing it.',
    )
  }
  const metrics = [...new Set(rows.map(({ cells }) => cells[start]))].filter((id) => id !== '')
  if (metrics.length > 1) {
    throw fileError(fileName, `the rows mix the metrics ${listed(metrics)}. Export one at a time.`)
  }
  const loss = METRICS.find(({ id, direction }) => id === metrics[0] && direction === 'lower')
  const cautionsAt = header.indexOf('cautions', start)
  return {
    cautions: new Map(rows.map(({ line, cells }) => [line, cells[cautionsAt] ?? ''])),
    header: header.slice(0, start),
    rows: rows.map(({ line, cells }) => ({ line, cells: cells.slice(0, start) })),
    loss: loss?.label ?? null,
  }
}
