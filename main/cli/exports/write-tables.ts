import { extname } from 'node:path'
import { InputError } from '#core/base/errors'
import { listed, quoted } from '#core/base/text'
import { foreignLetters } from '#core/report/paper/latex-fonts'
import { renderHtml } from '#core/report/tables/formats/html'
import { renderTable } from '#core/report/tables/render-table'
import type { Table } from '#core/report/tables/table'
import { runFileTask } from '#engine/index'
import type { Ineffective } from '../flag-checks'
import { deliver, tellNote } from '../output'
import type { ExportFlags } from './choices'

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

export function tableFormat({ format, out = '' }: Pick<ExportFlags, 'format' | 'out'>): Format {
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

/** The flags for which a format has no place. */
export function ineffectiveIn(format: Format): Ineffective {
  const shown = format === 'csv' && 'to formats other than CSV, which holds plain, unrounded values'
  const label = format !== 'latex' && 'to LaTeX'
  return { decimals: shown, best: shown, second: shown, caption: shown, label }
}

export function officeTarget(format: 'docx' | 'xlsx', out: string | undefined): string {
  if (out === undefined) throw new InputError(`A .${format} file is not text. Name it with --out.`)
  return out
}

export async function writeTables(
  tables: Table[],
  format: Format,
  out: string | undefined,
): Promise<void> {
  if (format === 'docx' || format === 'xlsx') {
    return runFileTask('tables.saveOffice', { path: officeTarget(format, out), format, tables })
  }
  const text = format === 'html' ? `${renderHtml(tables)}\n` : renderTable(tables, format)
  const letters = format === 'latex' ? foreignLetters(text) : []
  if (letters.length > 0) {
    tellNote(
      `pdflatex shows some letters (${listed(letters, 4)}) as codes. Use XeLaTeX with a font that has them, as \`export ID paper\` sets up.`,
    )
  }
  // Excel needs a byte-order mark to read UTF-8. Some programs take it for text, so standard
  // output and plain ASCII go without.
  const needsMark = format === 'csv' && out !== undefined && /\P{ASCII}/u.test(text)
  await deliver(needsMark ? ['\ufeff', text] : [text], out)
}
