import type { Dataset } from '#core/data/dataset'
import type { ReadOptions } from '#core/data/options'
import { buildDataset } from './build-dataset'
import { delimitedTable } from './delimited/delimited-table'
import { hasKeelHeader } from './keel/header'
import { keelTable } from './keel/keel-table'
import { libsvmTable, looksLikeLibsvm } from './libsvm'
import { namedTable } from './names-file'
import type { SourceFile, Table, TableOptions, TextFile } from './table'
import { decodeText } from './text/decode'
import { withoutTotals } from './totals/without-totals'

/** The table of a text file in any format. `names` is the .names file beside it. */
export function tableOfText(file: TextFile, options: TableOptions, names?: SourceFile): Table {
  const text = decodeText(file, options.encoding)
  if (hasKeelHeader(text)) return keelTable(text)
  // Only delimited text has a separator to be named.
  if (options.separator === undefined && looksLikeLibsvm(text)) return libsvmTable(text)
  return withoutTotals(names ? namedTable(text, names, options) : delimitedTable(text, options))
}

/** Reads KEEL, ARFF, LIBSVM or delimited text. `options.positive` is applied later. */
export function readDataset(file: SourceFile, options: ReadOptions): Dataset {
  return buildDataset(tableOfText(file, options), options)
}
