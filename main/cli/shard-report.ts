import { counted } from '#core/base/text'
import type { ExperimentResults, RunProgress } from '#core/experiment/results/types'
import type { Shard } from '#core/experiment/plan/shards'
import { print, printJson, tell, type GlobalFlags } from './output'
import { runJson } from './run-report'

/** A mean over some of the folds is not the experiment's, so only whole cells are given. */
export function reportShard(
  run: RunProgress,
  results: ExperimentResults,
  ibaAlpha: number,
  shard: Shard,
  { json }: GlobalFlags,
): void {
  for (const { dataset, method, folds } of results.cells) {
    const cell = `${results.datasets[dataset].name}, ${results.preset.methods[method].name}`
    const errors = folds.flatMap((fold) => (fold.status === 'failed' ? [fold.error] : []))
    for (const error of new Set(errors)) tell(`failed: ${cell}: ${error}`)
  }
  const experimentJobs = results.entry.jobs
  if (json) {
    const cells = results.cells.filter(({ status }) => status === 'done')
    return printJson({ shard, experimentJobs, ...runJson(run, { ...results, cells }, ibaAlpha) })
  }
  const { total, computed, reused, failed } = run.jobs
  print(
    `Shard ${shard.index}/${shard.count} of experiment ${run.experiment}: ${total} of ${counted(experimentJobs.total, 'job')} (${computed} computed, ${reused} reused, ${failed} failed) in ${run.seconds.toFixed(1)} s.`,
  )
  tell("note: `ballast merge` joins the shards' databases.")
}
