import { listed } from '#core/base/text'
import type { ExperimentEntry } from '#core/experiment/results/types'
import { oneLine } from '#core/report/tables/table'
import { describeChanges } from '#core/report/wording/storage'
import { databaseExists, type Engine } from '#engine/index'
import type { GlobalFlags } from '../flags'
import { columns, print, printJson, tell, tellNote } from '../output'
import { databasePath, withEngine } from '../with-engine'

function listNotingChanges(engine: Engine): ExperimentEntry[] {
  const entries = engine.history.list()
  for (const { id } of entries) {
    const changes = describeChanges(engine.experiments.changes(id))
    if (changes.length > 0)
      tellNote(`experiment ${id}: ${changes.join(' ')} Its results are whole.`)
  }
  return entries
}

export async function listExperiments(flags: GlobalFlags): Promise<void> {
  const path = databasePath(flags)
  const entries = databaseExists(path) ? await withEngine(flags, listNotingChanges) : []
  if (flags.json) return printJson(entries)
  if (entries.length === 0) return tell(`There are no experiments in ${path}.`)
  const hasNotes = entries.some(({ note }) => note !== undefined)
  const rows = entries.map(
    ({ id, name, note, createdAt, status, jobs, datasets, runsElsewhere }) => [
      id,
      oneLine(name),
      `${createdAt.slice(0, 16).replace('T', ' ')} UTC`,
      runsElsewhere ? 'running' : status,
      `${jobs.done}/${jobs.total}`,
      listed(datasets, 3),
      oneLine(note ?? ''),
    ],
  )
  print(
    columns([
      ['ID', 'Name', 'Created', 'Status', 'Jobs', 'Data sets', hasNotes ? 'Note' : ''],
      ...rows,
    ]),
  )
}
