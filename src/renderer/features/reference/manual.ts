// The rules as the app shows them: docs/rules, cut at its headings.
import { matching, searchable } from '@shared/search'
import { Lexer, type MarkedToken } from 'marked'

const FILES = import.meta.glob<string>('../../../../docs/rules/*.md', {
  query: '?raw',
  import: 'default',
  eager: true,
})
/** Any other chapter follows these. */
const ORDER = ['construction', 'catalogue', 'flight', 'gunnery']

export const RULE_ID = /\b[A-Z]\d+\b/

export interface Passage {
  /** Its place in an address: a rule's id, a chapter's, or a chapter's and a heading's. */
  readonly id: string
  readonly rule: string | null
  readonly title: string
  readonly blocks: readonly MarkedToken[]
  /** As `searchable` gives them. */
  readonly words: string
}

export interface Chapter {
  readonly id: string
  readonly title: string
  /** The first is the chapter's opening, and has its id and title. */
  readonly passages: readonly Passage[]
}

function passageOf(chapterId: string, [heading, ...blocks]: readonly MarkedToken[]): Passage {
  const { text = '', depth = 1 } = heading?.type === 'heading' ? heading : {}
  const [first = ''] = text.split(' ')
  const rule = RULE_ID.test(first) ? first : null
  const anchor = text
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-')
  return {
    id: rule ?? (depth === 1 ? chapterId : `${chapterId}-${anchor}`),
    rule,
    title: rule ? text.slice(rule.length + 1) : text,
    blocks,
    words: searchable([text, ...blocks.map(({ raw }) => raw)].join(' ')),
  }
}

function chapterOf(path: string, markdown: string): Chapter {
  const id = path.replace(/^.*\/|\.md$/g, '')
  const parts: MarkedToken[][] = []
  for (const block of Lexer.lex(markdown) as MarkedToken[]) {
    if (block.type === 'heading' && block.depth <= 2) parts.push([])
    parts.at(-1)?.push(block)
  }
  const passages = parts.map((blocks) => passageOf(id, blocks))
  return { id, title: passages[0]?.title ?? id, passages }
}

const placeOf = ({ id }: Chapter): number => (ORDER.includes(id) ? ORDER.indexOf(id) : ORDER.length)

export const CHAPTERS: readonly Chapter[] = Object.entries(FILES)
  .map(([path, markdown]) => chapterOf(path, markdown))
  .sort((a, b) => placeOf(a) - placeOf(b))

export function chapterWith(id: string): Chapter | undefined {
  return CHAPTERS.find(({ passages }) => passages.some((passage) => passage.id === id))
}

/** The id that a link between the files leads to, such as `catalogue.md#armour`. None for any other link. */
export function idOfLink(href: string): string | null {
  const [, chapter, anchor = ''] = /^([\w-]+)\.md(?:#(.+))?$/.exec(href) ?? []
  const ids = [anchor.split('-')[0]?.toUpperCase(), `${chapter}-${anchor}`, chapter]
  return ids.find((id) => id && chapterWith(id)) ?? null
}

/** The chapters cut down to the passages that hold every word. */
export function search(query: string): Chapter[] {
  const matches = matching(query)
  return CHAPTERS.map((chapter) => ({
    ...chapter,
    passages: chapter.passages.filter(({ words }) => matches(words)),
  })).filter(({ passages }) => passages.length > 0)
}

/** Best first: a passage whose heading holds the words comes before one that only mentions them. */
export function rankedPassages(chapters: readonly Chapter[], query: string): Passage[] {
  const matches = matching(query)
  const isNamed = ({ rule, title }: Passage): number => Number(matches(searchable(`${rule ?? ''} ${title}`)))
  return chapters.flatMap(({ passages }) => passages).sort((a, b) => isNamed(b) - isNamed(a))
}
