// Markdown as elements, so that no HTML is ever parsed, and rule ids and found words can be marked in the text.
import type { MarkedToken, Token, Tokens } from 'marked'
import { h, type VNode, type VNodeChild } from 'vue'
import { chapterWith, idOfLink, RULE_ID } from './manual'

const RULE_IDS = new RegExp(`(${RULE_ID.source})`)

export interface ProseProps {
  readonly blocks: readonly Token[]
  readonly query: string
  /** Names its tables, for those who cannot see them. */
  readonly title: string
}

export function highlighted(text: string, query: string): VNodeChild[] {
  const words = query
    .split(/\s+/)
    .filter(Boolean)
    .map((word) => word.replace(/[^\p{L}\d]/gu, (sign) => `\\u{${sign.codePointAt(0)?.toString(16)}}`))
  if (words.length === 0) return [text]
  return text
    .split(new RegExp(`(${words.join('|')})`, 'iu'))
    .map((part, index) => (index % 2 ? h('mark', part) : part))
}

function link(id: string, content: VNodeChild[]): VNode {
  return h('a', { href: `#/rules/${id}` }, content)
}

function opensRuling([first]: readonly Token[]): boolean {
  return first?.type === 'strong' && first.text.startsWith('Ruling:')
}

export function RuleProse({ blocks, query, title }: ProseProps): VNodeChild[] {
  const all = (tokens: readonly Token[]): VNodeChild[] => (tokens as MarkedToken[]).map(element)

  function table({ header, rows }: Tokens.Table): VNode {
    const cells = (tag: string, row: readonly Tokens.TableCell[]): VNode =>
      h(
        'tr',
        row.map(({ tokens }) => h(tokens.length > 0 ? tag : 'td', all(tokens))),
      )
    return h('div', { class: 'table', tabindex: 0, role: 'group', 'aria-label': `${title}, table` }, [
      h('table', [
        h('thead', cells('th', header)),
        h(
          'tbody',
          rows.map((row) => cells('td', row)),
        ),
      ]),
    ])
  }

  function element(token: MarkedToken): VNodeChild {
    switch (token.type) {
      case 'heading':
        return h('h4', all(token.tokens))
      case 'paragraph':
        return h(
          'p',
          { class: { ruling: opensRuling(token.tokens), label: /^Sources?:/.test(token.text) } },
          all(token.tokens),
        )
      case 'table':
        return table(token)
      case 'list':
        return h(
          token.ordered ? 'ol' : 'ul',
          token.items.map(({ tokens }) => h('li', all(tokens))),
        )
      case 'strong':
        return /^(House|Ruling):?$/.test(token.text)
          ? h(
              'span',
              { class: ['mark', token.text.startsWith('House') ? 'house' : 'judged'] },
              token.text.replace(':', ''),
            )
          : h('strong', all(token.tokens))
      case 'em':
        return h('em', all(token.tokens))
      case 'codespan':
        return h('code', highlighted(token.text, query))
      case 'code':
        return h('pre', token.text)
      case 'link': {
        const id = idOfLink(token.href)
        return id ? link(id, highlighted(token.text, query)) : all(token.tokens)
      }
      case 'text':
        if (token.tokens) return all(token.tokens)
        return token.text
          .split(RULE_IDS)
          .map((part, index) =>
            index % 2 && chapterWith(part) ? link(part, highlighted(part, query)) : highlighted(part, query),
          )
      default:
        return 'text' in token ? token.text : null
    }
  }

  return all(blocks)
}
RuleProse.props = ['blocks', 'query', 'title']
