// What the table flags stand for.
import { InputError } from '#core/base/errors'
import { quoted } from '#core/base/text'
import type { ExperimentResults } from '#core/experiment/results/types'
import { checkIbaAlpha } from '#core/metrics/catalogue'
import { withChosenMethods } from '#core/report/tables/layouts/arrange'
import { DEFAULT_TABLE_OPTIONS, type TableOptions } from '#core/report/tables/table-options'
import type { Engine } from '#engine/index'
import { chosenLens, chosenMetrics, chosenScope, positionAmong, type Scope } from './choices'
import type { ExportFlags } from './export'

export type TableFlags = ExportFlags & Partial<Omit<TableOptions, 'metrics' | 'datasets'>>

function controlOf(given: string, { names, methods }: Scope): string {
  const position = positionAmong(names, given, 'method')
  if (methods?.includes(position) ?? true) return names[position]
  throw new InputError(`The control ${quoted(names[position])} must be among those of --method.`)
}

export function tableOptionsOf(flags: TableFlags, scope: Scope): TableOptions {
  const given = Object.entries(flags).filter(([name]) => name in DEFAULT_TABLE_OPTIONS)
  const options: TableOptions = { ...DEFAULT_TABLE_OPTIONS, ...Object.fromEntries(given) }
  checkIbaAlpha(options.ibaAlpha)
  return {
    ...options,
    metrics: chosenMetrics(flags) ?? options.metrics,
    datasets: scope.datasets ?? null,
    control: options.control === null ? null : controlOf(options.control, scope),
  }
}

/** The results of the chosen methods, as if the experiment had had no others. */
export async function chosenResults(
  engine: Engine,
  id: number,
  flags: TableFlags,
): Promise<{ results: ExperimentResults; options: TableOptions }> {
  const scope = chosenScope(engine, id, flags)
  const options = tableOptionsOf(flags, scope)
  const results = await engine.history.results(id, chosenLens(flags))
  return { results: withChosenMethods(results, scope.methods), options }
}
