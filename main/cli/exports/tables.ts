import { InputError } from '#core/base/errors'
import { quoted } from '#core/base/text'
import { chosenTables } from '#core/report/tables/chosen-tables'
import { LAYOUTS, type Layout, type TableChoice } from '#core/report/tables/table-options'
import type { Store } from '#engine/store/store'
import { refuseUnheeded, type Use } from '../flag-checks'
import { flagFor } from './catalogue'
import { chosenResults, type TableFlags } from './table-options'
import { idleIn, tableFormat, writeTables } from './write-tables'

const OF_EVERY_LAYOUT = ['out', 'format', 'layout', 'threshold', 'swapPositive']

function layoutUse(layout: Layout): Use {
  const own = LAYOUTS[layout].options.map(flagFor)
  return {
    name: `the layout ${quoted(layout)}`,
    heeds: [...OF_EVERY_LAYOUT, ...own, ...(layout === 'summary' ? [] : ['method'])],
  }
}

async function write(
  store: Store,
  id: number,
  flags: TableFlags,
  instead?: TableChoice['instead'],
): Promise<void> {
  const format = tableFormat(flags)
  refuseUnheeded(flags, { name: format, heeds: [...flags.given.keys()], idle: idleIn(format) })
  const { results, options } = await chosenResults(store, id, flags)
  await writeTables(chosenTables(results, { options, instead }), format, flags.out)
}

export function exportTable(store: Store, id: number, flags: TableFlags): Promise<void> {
  const { layout = 'methods', significance } = flags
  const control =
    layout === 'methods' && !significance && 'with --significance or --layout datasets'
  const layouts = (Object.keys(LAYOUTS) as Layout[]).map(layoutUse)
  refuseUnheeded(flags, { ...layoutUse(layout), idle: { control } }, layouts)
  return write(store, id, flags)
}

export function exportDatasets(store: Store, id: number, flags: TableFlags): Promise<void> {
  if (flags.layout !== undefined && flags.layout !== 'summary') {
    throw new InputError(`For --layout ${flags.layout}, use \`export ${id} table\`.`)
  }
  return write(store, id, { ...flags, layout: 'summary' })
}

export function exportConfusion(store: Store, id: number, flags: TableFlags): Promise<void> {
  return write(store, id, flags, 'confusion')
}

export function exportChoices(store: Store, id: number, flags: TableFlags): Promise<void> {
  return write(store, id, flags, 'choices')
}
