// Markdown's tokens become elements directly, so no text of a page is ever read as HTML.
import GithubSlugger from 'github-slugger'
import type { MarkedToken, Token, Tokens } from 'marked'
import { h, type VNode, type VNodeChild } from 'vue'
import { follow, hasPage, PICTURES, tokensOf } from './manual'

const TAGS = { paragraph: 'p', blockquote: 'blockquote', strong: 'strong', em: 'em', del: 'del' }

export function renderPage(path: string, go: (address: string) => void): VNodeChild[] {
  const anchors = new GithubSlugger()
  const all = (tokens: Token[]): VNodeChild[] => (tokens as MarkedToken[]).map(one)

  /** The window cannot navigate, so a link only tells `go`, and one to the web is plain text. */
  function link({ href, text, tokens }: Tokens.Link): VNodeChild {
    const address = follow(href, path)
    if (!hasPage(address)) return text === href ? text : [all(tokens), ` (${href})`]
    const onClick = (event: Event): void => {
      event.preventDefault()
      go(address)
    }
    return h('a', { href: address, draggable: false, onClick }, all(tokens))
  }

  function table({ header, rows }: Tokens.Table): VNode {
    const row = (tag: string, cells: Tokens.TableCell[]): VNode =>
      h(
        'tr',
        cells.map(({ align, tokens }) => h(tag, { style: { textAlign: align } }, all(tokens))),
      )
    const body = rows.map((cells) => row('td', cells))
    return h('table', [h('thead', row('th', header)), h('tbody', body)])
  }

  function one(token: MarkedToken): VNodeChild {
    switch (token.type) {
      case 'paragraph':
      case 'blockquote':
      case 'strong':
      case 'em':
      case 'del':
        return h(TAGS[token.type], all(token.tokens))
      case 'heading': {
        const anchor = { 'data-anchor': anchors.slug(token.text), tabindex: -1 }
        // The dialog's own title is of level 2.
        return h(`h${Math.min(6, token.depth + 2)}`, anchor, all(token.tokens))
      }
      case 'list': {
        const items = token.items.map(({ tokens }) => h('li', all(tokens)))
        return token.ordered ? h('ol', { start: token.start }, items) : h('ul', items)
      }
      case 'table':
        return table(token)
      case 'link':
        return link(token)
      case 'image':
        return h('img', { src: PICTURES.get(follow(token.href, path)), alt: token.text })
      case 'code':
        return h('pre', token.text)
      case 'codespan':
        return h('code', token.text)
      case 'br':
      case 'hr':
        return h(token.type)
      case 'text':
        return token.tokens ? all(token.tokens) : token.text
      case 'escape':
        return token.text
      case 'html':
        return token.text.startsWith('<!--') ? null : token.text
      default:
        return null
    }
  }

  return all(tokensOf(path))
}
