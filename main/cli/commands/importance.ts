import { InputError } from '#core/base/errors'
import { listed, quoted } from '#core/base/text'
import {
  checkIbaAlpha,
  DEFAULT_IBA_ALPHA,
  metricById,
  parseMetricId,
} from '#core/metrics/catalogue'
import { importanceTable } from '#core/report/model/importance-table'
import {
  DEFAULT_IMPORTANCE_METRIC,
  DEFAULT_SHUFFLES,
  MOST_SHUFFLES,
  type ImportanceOptions,
} from '#core/analysis/model/importance-types'
import { renderTable, type TableFormat } from '#core/report/tables/render-table'
import { History } from '#engine/store/history'
import { methodsOf } from '#engine/store/stored-methods'
import { positionAmong } from '../exports/choices'
import { originJson } from '../outcomes'
import { print, printJson, type GlobalFlags } from '../output'
import { withReruns } from '../with-reruns'
import { withExperiment } from '../with-store'

interface ImportanceFlags extends GlobalFlags {
  method?: string
  dataset?: string
  metric?: string
  ibaAlpha?: number
  shuffles?: number
  workers?: number
  format: TableFormat
}

function optionsOf(flags: ImportanceFlags): ImportanceOptions {
  const metric = parseMetricId(flags.metric ?? DEFAULT_IMPORTANCE_METRIC)
  const { label, direction } = metricById(metric)
  if (direction === 'none') {
    throw new InputError(`${label} has no better or worse end. Choose another metric.`)
  }
  const { shuffles = DEFAULT_SHUFFLES, ibaAlpha = DEFAULT_IBA_ALPHA } = flags
  if (shuffles > MOST_SHUFFLES) throw new InputError(`--shuffles is at most ${MOST_SHUFFLES}.`)
  return { metric, shuffles, ibaAlpha: checkIbaAlpha(ibaAlpha) }
}

function chosen(all: { name: string }[], given: string | undefined, noun: string): number {
  const names = all.map(({ name }) => name)
  if (given !== undefined) return positionAmong(names, given, noun)
  if (names.length === 1) return 0
  const flag = `--${noun.replace(' ', '')}`
  throw new InputError(`Choose a ${noun} with ${flag}: ${listed(names.map(quoted), 30)}.`)
}

export function showImportance(id: number, flags: ImportanceFlags): Promise<void> {
  const options = optionsOf(flags)
  return withExperiment(id, flags, async (store, experiment) => {
    const methods = methodsOf(store, experiment)
    const dataset = chosen(experiment.datasets, flags.dataset, 'data set')
    const method = chosen(methods, flags.method, 'method')
    const importance = await withReruns(store, flags, (reruns) =>
      reruns.importance(id, { dataset, method }, options),
    )
    const names = { dataset: experiment.datasets[dataset].name, method: methods[method].name }
    const results = await new History(store).results(id)
    if (flags.json) printJson({ ...names, ...importance, ...originJson(results, dataset) })
    else print(renderTable(importanceTable(results, { dataset, method }, importance), flags.format))
  })
}
