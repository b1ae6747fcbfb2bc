import { lastOnly } from '#core/base/last-only'
import type { ReadOptions } from '#core/data/options'
import type { GivenFolds } from '#core/data/structure'
import { describeDataset } from '#core/data/summary'
import type { DatasetSummary } from '#core/data/summary-types'
import type { Database } from '../database'
import { pin, type Described } from './pin'
import { storedSentence, unlessMalformed, withFindings, type OldSummary } from './released'
import type { UpdatedSnapshot } from './snapshots'

interface Row {
  rowid: number
  options: string
  summary: string
}

/** Without its rows a data set can still be listed, and its results shown. */
function uncheckedSummary({ partitions, advice, ...old }: OldSummary): DatasetSummary {
  const { reading, notes } = withFindings(old)
  const published: GivenFolds = {
    source: 'published',
    folds: partitions,
    repeats: 1,
    testedByClass: old.classes.map(({ count }) => count),
    testRows: old.rows,
    leaks: { copies: 0, groups: 0, times: 0 },
  }
  const givenFolds = partitions > 0 ? published : null
  return {
    ...old,
    reading,
    roles: {
      id: [],
      group: null,
      groupCut: 0,
      time: null,
      dateOrder: null,
      fold: null,
      leftOut: [],
    },
    structure: { copySets: [], groups: null, times: null, givenFolds, hash: null },
    notes: [...notes, ...advice.map(({ message }) => storedSentence(message))],
    doubts: [],
    cautions: [{ code: 'leaks-unchecked' }],
  }
}

function rewrite(
  database: Database,
  table: 'datasets' | 'experiment_datasets',
  snapshot: string,
  describe: (options: ReadOptions) => Described | undefined,
): void {
  const rows = database.prepare<[string], Row>(
    `SELECT rowid AS rowid, options, summary FROM ${table} WHERE snapshot = ? ORDER BY options`,
  )
  const save = database.prepare(`UPDATE ${table} SET options = ?, summary = ? WHERE rowid = ?`)
  // Many experiments use one data set in one way.
  const last = lastOnly<Described | undefined>()
  for (const row of rows.all(snapshot)) {
    unlessMalformed(() => {
      const given = JSON.parse(row.options) as ReadOptions
      const { options, summary } = last(row.options, () =>
        unlessMalformed(() => describe(given)),
      ) ?? { options: given, summary: uncheckedSummary(JSON.parse(row.summary) as OldSummary) }
      save.run(JSON.stringify(options), JSON.stringify(summary), row.rowid)
    })
  }
}

/** Those on the Data screen get today's roles and doubts. An experiment's stay as they were used. */
export function updateDatasets(
  database: Database,
  { id, dataset, hadDoubts }: UpdatedSnapshot,
): void {
  rewrite(
    database,
    'datasets',
    id,
    (options) => dataset && { options, summary: describeDataset(dataset, options).summary },
  )
  rewrite(
    database,
    'experiment_datasets',
    id,
    (options) => dataset && pin(dataset, options, hadDoubts),
  )
}
