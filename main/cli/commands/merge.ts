import { toOutcome } from '#core/base/errors'
import { describeMerged, mergeWarnings, type MergeReport } from '#core/report/wording/merge-report'
import { History } from '#engine/store/history'
import { mergeFiles } from '#engine/services/merge'
import { stageFiles } from '#engine/tasks/merge/stage'
import type { Store } from '#engine/store/store'
import { INTERRUPTED, print, printJson, tell, type GlobalFlags } from '../output'
import { databasePath, withStore } from '../with-store'

/** So that they open at once later, as after a run. Whoever asks for the results is told of any error. */
async function deriveFinished(store: Store, { experiments }: MergeReport): Promise<void> {
  const history = new History(store)
  for (const { id, jobs } of experiments) {
    if (jobs.done + jobs.failed === jobs.total) await toOutcome(() => history.packedResults(id))
  }
}

export async function merge(paths: string[], flags: GlobalFlags): Promise<void> {
  // Ending by the signal itself would leave the copies of the data in the temporary folder.
  const interrupt = (): void => {
    tell('The merge was interrupted. Merging again completes it.')
    process.exit(INTERRUPTED)
  }
  process.on('SIGINT', interrupt).on('SIGTERM', interrupt)
  const report = await mergeFiles(paths, {
    targetPath: databasePath(flags),
    stage: stageFiles,
    withTarget: (work) => withStore(flags, work),
  })
  await withStore(flags, (store) => deriveFinished(store, report))
  if (flags.json) printJson(report)
  else for (const experiment of report.experiments) print(describeMerged(experiment))
  for (const warning of mergeWarnings(report)) tell(`warning: ${warning}`)
}
