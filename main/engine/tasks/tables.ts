import type { Table } from '#core/report/tables/table'
import { writeFileAtomically } from '#engine/files/files'

/** Loaded only when they are asked for, since they bring large libraries. */
const OFFICE_WRITERS = {
  docx: async () => (await import('#core/report/tables/formats/docx')).renderDocx,
  xlsx: async () => (await import('#core/report/tables/formats/xlsx')).renderXlsx,
}

export async function saveOffice({
  path,
  format,
  tables,
}: {
  path: string
  format: keyof typeof OFFICE_WRITERS
  tables: Table[]
}): Promise<void> {
  const render = await OFFICE_WRITERS[format]()
  writeFileAtomically(path, await render(tables))
}
