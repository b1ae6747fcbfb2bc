import { checkFinished } from '#core/report/tables/chosen-tables'
import { robustnessOf } from '#core/report/robustness/rank-table'
import type { Store } from '#engine/store/store'
import { chosenResults, type TableFlags } from './table-options'
import { tableFormat, writeTables } from './write-tables'

export async function exportRobustness(store: Store, id: number, flags: TableFlags): Promise<void> {
  const format = tableFormat(flags)
  const { results, options } = await chosenResults(store, id, flags)
  checkFinished(results, options.datasets)
  await writeTables([robustnessOf(results, options)(options.ibaAlpha).table], format, flags.out)
}
