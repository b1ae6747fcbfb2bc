import type { Saved } from '#core/api/calls/fields'
import type { TableAnswers } from '#core/api/calls/tables'
import type { Table } from '#core/report/tables/table'
import { writeFileAtomically } from '#engine/files/files'
import { writeOfficeFile, type OfficeFormat } from '#engine/files/office-files'
import { copyToClipboard } from '../clipboard'
import type { HandlersOf, Services } from './services'

export function tableHandlers({ dialogs, engine }: Services): HandlersOf<TableAnswers> {
  const saveOffice = (name: string, extension: OfficeFormat, tables: Table[]): Promise<Saved> =>
    dialogs.save(name, extension, (path) => writeOfficeFile(path, extension, tables))
  return {
    'export.text': ({ suggestedName, extension, text }) =>
      dialogs.save(suggestedName, extension, (path) => writeFileAtomically(path, text)),
    'export.office': async ({ suggestedName, extension, id, lens, choice }) => {
      const { chosenTables } = await import('#core/report/tables/chosen-tables')
      const tables = chosenTables(await engine.experiments.results(id, lens), choice)
      return saveOffice(suggestedName, extension, tables)
    },
    'export.officeTable': ({ suggestedName, extension, table }) =>
      saveOffice(suggestedName, extension, [table]),
    'clipboard.write': async (content) => void (await copyToClipboard(content)),
  }
}
