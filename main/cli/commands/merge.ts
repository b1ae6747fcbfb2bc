import { describeMerged, mergeWarnings } from '#core/report/wording/merge-report'
import type { GlobalFlags } from '../flags'
import { INTERRUPTED, print, printJson, tell } from '../output'
import { withEngine } from '../with-engine'

export async function merge(paths: string[], flags: GlobalFlags): Promise<void> {
  // Ending by the signal itself would leave the copies of the data in the temporary folder.
  const interrupt = (): void => {
    tell('The merge was interrupted. Merging again completes it.')
    process.exit(INTERRUPTED)
  }
  process.on('SIGINT', interrupt).on('SIGTERM', interrupt)
  const report = await withEngine(flags, async (engine) => {
    const merged = await engine.merge(paths)
    for (const { id, jobs } of merged.experiments) {
      if (jobs.done + jobs.failed === jobs.total) await engine.history.prepare(id)
    }
    return merged
  })
  if (flags.json) printJson(report)
  else for (const experiment of report.experiments) print(describeMerged(experiment))
  for (const warning of mergeWarnings(report)) tell(`warning: ${warning}`)
}
