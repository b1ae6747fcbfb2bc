import { LEAKAGE_WARNING, leakageAudit, type LeakageAudit } from '#core/diagnostics/leakage'
import { leakageTable } from '#core/diagnostics/leakage-table'
import {
  checkIbaAlpha,
  DEFAULT_IBA_ALPHA,
  HEADLINE_METRICS,
  METRICS,
} from '#core/metrics/catalogue'
import { History } from '#engine/history'
import { chosenDatasets, chosenMetrics } from '../exports/choices'
import type { ExportFlags } from '../exports/export'
import { writeTables } from '../exports/write-tables'
import { printJson } from '../output'
import { withReruns } from '../with-reruns'
import { withExperiment } from '../with-store'
import { auditFormat, chosenMethods, type AuditFlags } from './audit'

/** Every field that comes of the leaked run says so in its name. */
function jsonOf({ inflations, ...audit }: LeakageAudit): object {
  const metrics = inflations.map(({ metric, honest, leaked, leakedInflation }) => [
    metric,
    {
      honest: honest.value,
      honestSd: honest.sd,
      honestFolds: honest.folds,
      leaked: leaked.value,
      leakedSd: leaked.sd,
      leakedFolds: leaked.folds,
      leakedInflation,
    },
  ])
  return { ...audit, metrics: Object.fromEntries(metrics) }
}

/** Returns the exit status: 1 if some leaked fold failed. */
export function auditLeakage(id: number, flags: AuditFlags & ExportFlags): Promise<number> {
  const format = auditFormat(flags)
  const options = {
    metrics: chosenMetrics(flags) ?? (flags.json ? METRICS.map(({ id }) => id) : HEADLINE_METRICS),
    ibaAlpha: checkIbaAlpha(flags.ibaAlpha ?? DEFAULT_IBA_ALPHA),
    averaging: flags.averaging,
  }
  return withExperiment(id, flags, async (store) => {
    const results = await new History(store).results(id)
    const subjects = {
      datasets: chosenDatasets(flags, results.datasets) ?? [...results.datasets.keys()],
      methods: chosenMethods(flags, results),
    }
    const leaked = await withReruns(store, flags, (reruns) => reruns.leakage(results, subjects))
    if (flags.json) {
      printJson({
        experiment: id,
        warning: LEAKAGE_WARNING,
        ibaAlpha: options.ibaAlpha,
        audits: leaked.runs.map((run) => jsonOf(leakageAudit(results, run, options))),
        notes: leaked.notes,
      })
    } else await writeTables([leakageTable(results, leaked, options)], format, flags.out)
    return leaked.runs.every(({ leakedCell }) => leakedCell.status === 'done') ? 0 : 1
  })
}
