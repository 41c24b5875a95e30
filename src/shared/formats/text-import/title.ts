// Which line names the ship, and the name without the figures that posters put beside it.
import { SM, TL } from './remarks'
import type { Statement } from './statement'

const LONGEST_TITLE = 240
const MOST_WORDS = 12
const HULL_FIGURES = new RegExp(`${SM.source}|${TL.source}`, 'gi')

/** "SM+12 Light Cruiser" gives the class, and is no title. */
export function opensWithHull(text: string): boolean {
  return text.search(HULL_FIGURES) === 0
}

export function isTitle(statement: Statement): boolean {
  if (statement.kind === 'field') return statement.field === 'name'
  if (statement.kind !== 'remark') return false
  const { text, bullet, isHeading } = statement.line
  if (text.length > LONGEST_TITLE || bullet || opensWithHull(text)) return false
  if (isHeading || /\(tl ?\d{1,2}\^?\)$/.test(text)) return true
  const isSentence = /[.:!?,]$|^\(|^features/.test(text) || text.split(' ').length > MOST_WORDS
  return statement.remark.unread.length > 0 && !isSentence
}

/** A title by its own looks, or because the ship's size comes next. */
export function isSureTitle(statement: Statement, at: number, statements: readonly Statement[]): boolean {
  if (!isTitle(statement)) return false
  const { text, isHeading } = statement.line
  const next = statements[at + 1]?.line.text ?? ''
  const isMarked = /\bclass\b/.test(text) || text.search(HULL_FIGURES) >= 0
  return statement.kind === 'field' || isHeading || isMarked || opensWithHull(next) || /^={2,}$/.test(next)
}

/** The part of a title in brackets that is about the hull: "(TL9, SM+6, winged)". */
export function hullNoteOf(title: string): string {
  return title.match(/[[(][^()[\]]{1,80}[\])]/g)?.find((note) => note.search(HULL_FIGURES) >= 0) ?? ''
}

export function nameWithoutFigures(title: string): string {
  return title
    .replace(hullNoteOf(title), '')
    .replace(HULL_FIGURES, '')
    .replace(/^(?:re: )?\[(?:gurps )?spaceships\]/i, '')
    .replace(/^[\s|,:;/–—-]{1,9}|[\s|,:;/–—-]{1,9}$/g, '')
    .replace(/\s+/g, ' ')
}
