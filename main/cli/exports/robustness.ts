import { InputError } from '#core/base/errors'
import { robustnessOf } from '#core/robustness/rank-table'
import { History } from '#engine/history'
import type { Store } from '#engine/store/store'
import { chosenLens } from './choices'
import { refuseUnheeded, tableOptionsOf, type TableFlags } from './table-options'
import { tableFormat, writeTables } from './write-tables'

export async function exportRobustness(store: Store, id: number, flags: TableFlags): Promise<void> {
  const format = tableFormat(flags)
  if (flags.metric) {
    throw new InputError('--metric does not apply to robustness, which ranks by every metric.')
  }
  const results = await new History(store).results(id, chosenLens(flags))
  const options = tableOptionsOf(flags, results)
  refuseUnheeded(options, ['datasets'], 'robustness')
  await writeTables([robustnessOf(results, options)(options.ibaAlpha).table], format, flags.out)
}
