// Results on their way to the window. Text crosses between processes far faster than objects.
import type { Cell, ExperimentResults } from './types'

/** Each cell is JSON. */
export type PackedResults = Omit<ExperimentResults, 'cells'> & { cells: string[] }

/**
 * Returns a function that unpacks one answer after another. A cell that has not changed stays the
 * same object, so what was worked out from it need not be again.
 */
export function resultsUnpacker(): (packed: PackedResults) => ExperimentResults {
  let last: { texts: string[]; cells: Cell[] } = { texts: [], cells: [] }
  return (packed) => {
    const cells = packed.cells.map((text, at) =>
      text === last.texts[at] ? last.cells[at] : (JSON.parse(text) as Cell),
    )
    last = { texts: packed.cells, cells }
    return { ...packed, cells }
  }
}
