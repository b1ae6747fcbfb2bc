import { gridOf } from '../grid'
import { oneLine, type Table } from '../table'
import { htmlTree, type HtmlNode } from './html-tree'

const ENDS_A_LINE = new Set(['div', 'p', 'table', 'tr'])

function escape(text: string): string {
  return text
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replaceAll('"', '&quot;')
}

function markup(node: HtmlNode): string {
  if (typeof node === 'string') return escape(node)
  const { tag, attributes, children } = node
  const pairs = Object.entries(attributes).map(([name, value]) => ` ${name}="${escape(value)}"`)
  const opening = `<${tag}${pairs.join('')}>`
  if (tag === 'br') return opening
  return `${opening}${children.map(markup).join('')}</${tag}>${ENDS_A_LINE.has(tag) ? '\n' : ''}`
}

/** A document that needs no other file. The clipboard takes the same. */
export function renderHtml(tables: Table[]): string {
  return [
    '<!DOCTYPE html>',
    '<html lang="en">',
    '<head>',
    '<meta charset="utf-8">',
    `<title>${escape(oneLine(tables[0].caption))}</title>`,
    '</head>',
    '<body>',
    tables.map((table, at) => markup(htmlTree(gridOf(table), at + 1))).join('<br>\n') + '</body>',
    '</html>',
  ].join('\n')
}
