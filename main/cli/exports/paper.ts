import { InputError } from '#core/base/errors'
import { paperOptionsOf } from '#core/report/paper/options'
import { describeContents } from '#core/report/paper/written'
import { oneLine } from '#core/report/tables/table'
import type { Engine } from '#engine/index'
import { originJson } from '../findings'
import { columns, print, printJson, tell, tellNote } from '../output'
import { chosenScope, tableOptionsOf, type TableFlags } from './choices'

export async function exportPaper(engine: Engine, id: number, flags: TableFlags): Promise<void> {
  if (!flags.out) throw new InputError('A paper is a folder of files. Name it with --out.')
  const scope = chosenScope(engine, id, flags)
  const options = paperOptionsOf(tableOptionsOf(flags, scope))
  const written = await engine.run('paper.write', {
    id,
    options,
    folder: flags.out,
    methods: scope.methods,
  })
  for (const note of written.notes) tellNote(note)
  for (const caution of written.cautions) tell(oneLine(caution))
  if (!flags.json) {
    return print(`Wrote the paper to ${written.folder}\n\n${columns(describeContents(written))}`)
  }
  const results = await engine.history.results(id)
  const datasets = results.datasets.map(({ name }, at) => ({ name, ...originJson(results, at) }))
  printJson({ ...written, datasets })
}
