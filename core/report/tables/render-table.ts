import { renderCsv } from './formats/csv'
import { renderLatex } from './formats/latex'
import { renderMarkdown } from './formats/markdown'
import { renderText } from './formats/text'
import type { Table } from './table'

function oneByOne(render: (table: Table) => string): (tables: Table[]) => string {
  return (tables) => tables.map(render).join('\n\n')
}

const RENDERERS = {
  latex: renderLatex,
  markdown: oneByOne(renderMarkdown),
  csv: renderCsv,
  text: oneByOne(renderText),
}

export type TableFormat = keyof typeof RENDERERS

/**
 * A table, or several of one kind, as a whole document that ends in a line break. `text` is for
 * the terminal.
 */
export function renderTable(tables: Table | Table[], format: TableFormat): string {
  return `${RENDERERS[format]([tables].flat())}\n`
}
