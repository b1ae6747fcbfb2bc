import { InputError } from '#core/base/errors'
import { paperOptionsOf } from '#core/paper/options'
import { describeContents } from '#core/paper/written'
import { writePaper } from '#engine/paper/write-paper'
import type { Store } from '#engine/store/store'
import { columns, print, printJson, tell } from '../output'
import { chosenScope } from './choices'
import { tableOptionsOf, type TableFlags } from './table-options'

export async function exportPaper(store: Store, id: number, flags: TableFlags): Promise<void> {
  if (!flags.out) throw new InputError('A paper is a folder of files. Name it with --out.')
  const scope = chosenScope(store, id, flags)
  const options = paperOptionsOf(tableOptionsOf(flags, scope))
  const written = await writePaper(store, id, options, flags.out, scope.methods)
  for (const note of written.notes) tell(`note: ${note}`)
  if (flags.json) printJson(written)
  else print(`Wrote the paper to ${written.folder}\n\n${columns(describeContents(written))}`)
}
