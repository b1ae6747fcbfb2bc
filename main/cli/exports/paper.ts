import { InputError } from '#core/base/errors'
import { paperOptionsOf } from '#core/report/paper/options'
import { describeContents } from '#core/report/paper/written'
import { oneLine } from '#core/report/tables/table'
import { History } from '#engine/store/history'
import { writePaper } from '#engine/tasks/paper'
import type { Store } from '#engine/store/store'
import { originJson } from '../outcomes'
import { columns, print, printJson, tell } from '../output'
import { chosenScope } from './choices'
import { tableOptionsOf, type TableFlags } from './table-options'

export async function exportPaper(store: Store, id: number, flags: TableFlags): Promise<void> {
  if (!flags.out) throw new InputError('A paper is a folder of files. Name it with --out.')
  const scope = chosenScope(store, id, flags)
  const options = paperOptionsOf(tableOptionsOf(flags, scope))
  const written = await writePaper(store, id, options, flags.out, scope.methods)
  for (const note of written.notes) tell(`note: ${note}`)
  for (const caution of written.cautions) tell(oneLine(caution))
  if (!flags.json) {
    return print(`Wrote the paper to ${written.folder}\n\n${columns(describeContents(written))}`)
  }
  const results = await new History(store).results(id)
  const datasets = results.datasets.map(({ name }, at) => ({ name, ...originJson(results, at) }))
  printJson({ ...written, datasets })
}
