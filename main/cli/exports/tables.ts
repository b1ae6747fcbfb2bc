import { extname } from 'node:path'
import { InputError } from '#core/base/errors'
import { listed, quoted } from '#core/base/text'
import { foreignLetters } from '#core/paper/latex-fonts'
import { choicesTable } from '#core/report/choices-table'
import { chosenTables } from '#core/report/chosen-tables'
import { renderHtml } from '#core/report/formats/html'
import { renderTable } from '#core/report/render-table'
import type { Table } from '#core/report/table'
import { LAYOUTS } from '#core/report/table-options'
import { writeFileAtomically } from '#engine/files'
import { History } from '#engine/history'
import type { Store } from '#engine/store/store'
import { tell } from '../output'
import { chosenLens } from './choices'
import { deliver } from './export'
import { refuseUnheeded, tableOptionsOf, type TableFlags } from './table-options'

const TABLE_FORMATS = [
  { format: 'markdown', extensions: ['', '.md', '.txt'] },
  { format: 'latex', extensions: ['.tex'] },
  { format: 'csv', extensions: ['.csv'] },
  { format: 'html', extensions: ['.html', '.htm'] },
  { format: 'docx', extensions: ['.docx'] },
  { format: 'xlsx', extensions: ['.xlsx'] },
  { format: 'text', extensions: [] },
] as const

type Format = (typeof TABLE_FORMATS)[number]['format']

/** Loaded only when they are asked for, since they bring large libraries. */
const OFFICE_WRITERS = {
  docx: async () => (await import('#core/report/formats/docx')).renderDocx,
  xlsx: async () => (await import('#core/report/formats/xlsx')).renderXlsx,
}

export function tableFormat({ format, out = '' }: Pick<TableFlags, 'format' | 'out'>): Format {
  const extension = extname(out).toLowerCase()
  const match = TABLE_FORMATS.find((each) =>
    format === undefined
      ? each.extensions.some((own) => own === extension)
      : each.format === format,
  )
  if (match) return match.format
  throw new InputError(
    `A table cannot be written as ${quoted(format ?? extension)}. Give --format latex, markdown, csv, html, docx, xlsx or text.`,
  )
}

export async function writeTables(
  tables: Table[],
  format: Format,
  out: string | undefined,
): Promise<void> {
  if (format === 'docx' || format === 'xlsx') {
    if (out === undefined)
      throw new InputError(`A .${format} file is not text. Name it with --out.`)
    const render = await OFFICE_WRITERS[format]()
    return writeFileAtomically(out, await render(tables))
  }
  const text = format === 'html' ? `${renderHtml(tables)}\n` : renderTable(tables, format)
  const letters = format === 'latex' ? foreignLetters(text) : []
  if (letters.length > 0) {
    tell(
      `note: pdflatex shows some letters (${listed(letters, 4)}) as codes. Use XeLaTeX with a font that has them, as \`export ID paper\` sets up.`,
    )
  }
  await deliver([text], out)
}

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
  await writeTables([choicesTable(results, options.datasets)], format, flags.out)
}
