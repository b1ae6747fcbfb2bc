import { InputError } from '#core/base/errors'
import { quoted } from '#core/base/text'
import { chosenTables } from '#core/report/chosen-tables'
import { LAYOUTS } from '#core/report/table-options'
import { History } from '#engine/history'
import type { Store } from '#engine/store/store'
import { chosenLens } from './choices'
import { refuseUnheeded, tableOptionsOf, type TableFlags } from './table-options'
import { tableFormat, writeTables } from './write-tables'

export async function exportTable(store: Store, id: number, flags: TableFlags): Promise<void> {
  const format = tableFormat(flags)
  const results = await new History(store).results(id, chosenLens(flags))
  const options = tableOptionsOf(flags, results)
  const { layout, control, significance } = options
  refuseUnheeded(options, ['layout', ...LAYOUTS[layout].options], `the layout ${quoted(layout)}`)
  if (layout === 'methods' && control !== null && !significance) {
    throw new InputError('--control needs --significance or --layout datasets.')
  }
  await writeTables(chosenTables(results, { options }), format, flags.out)
}

export async function exportDatasets(store: Store, id: number, flags: TableFlags): Promise<void> {
  if (flags.layout !== undefined && flags.layout !== 'summary') {
    throw new InputError(`For --layout ${flags.layout}, use \`export ${id} table\`.`)
  }
  await exportTable(store, id, { ...flags, layout: 'summary' })
}

export async function exportConfusion(store: Store, id: number, flags: TableFlags): Promise<void> {
  const format = tableFormat(flags)
  const results = await new History(store).results(id, chosenLens(flags))
  const options = tableOptionsOf(flags, results)
  refuseUnheeded(options, ['datasets', 'perClass'], 'confusion matrices')
  await writeTables(chosenTables(results, { options, instead: 'confusion' }), format, flags.out)
}

export async function exportChoices(store: Store, id: number, flags: TableFlags): Promise<void> {
  const format = tableFormat(flags)
  const results = await new History(store).results(id)
  const options = tableOptionsOf(flags, results)
  refuseUnheeded(options, ['datasets'], 'the table of choices')
  await writeTables(chosenTables(results, { options, instead: 'choices' }), format, flags.out)
}
