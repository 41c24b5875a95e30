// Lines are broken here and not by the browser, so that every height is known before anything is drawn.
import { emsOf } from './letter-widths'
import { lettersOf } from './letters'

type TextTone = 'plain' | 'strong' | 'soft' | 'heading' | 'figure' | 'subtitle' | 'title'

export interface TextStyle {
  /** In pixels, as is the leading. */
  readonly size: number
  readonly leading: number
  readonly weight: 400 | 600 | 700
  readonly colour: string
  /** Extra space between letters, in ems. */
  readonly tracking?: number
  /** Only large type is kerned. Small type is then exactly as wide as its letters, and quick to set. */
  readonly kerned?: boolean
}

/** A card is never scaled down, so the smallest of these is the smallest on paper: a shade over 6.5 points. */
export const TEXT_STYLES: Readonly<Record<TextTone, TextStyle>> = {
  plain: { size: 9, leading: 10.6, weight: 400, colour: '#000' },
  strong: { size: 9, leading: 10.6, weight: 600, colour: '#000' },
  soft: { size: 8.7, leading: 10.6, weight: 400, colour: '#444' },
  heading: { size: 10.25, leading: 13, weight: 600, colour: '#000' },
  figure: { size: 12.5, leading: 15, weight: 600, colour: '#000' },
  subtitle: { size: 17, leading: 20, weight: 600, colour: '#000', kerned: true },
  title: { size: 26, leading: 31, weight: 700, colour: '#000', tracking: -0.02, kerned: true },
}

export interface Span {
  readonly tone: TextTone
  readonly text: string
}

/** Spans stand a space apart. */
export type TextLine = readonly Span[]

export const plain = (text: string): Span => ({ tone: 'plain', text })
export const strong = (text: string): Span => ({ tone: 'strong', text })
export const soft = (text: string): Span => ({ tone: 'soft', text })

const BETWEEN_PHRASES = soft(' · ')
/** A span this short, such as a figure and its unit, stays in one piece. */
const UNBROKEN_WIDTH = 80

/** Kerning and tracking, which draw letters together, are not counted. */
export function widthOf(line: TextLine): number {
  return line.reduce((width, { tone, text }, index) => {
    const { size, weight } = TEXT_STYLES[tone]
    return width + (emsOf(text, weight) + (index < line.length - 1 ? emsOf(' ', weight) : 0)) * size
  }, 0)
}

export function fontSizeOf(line: TextLine): number {
  return Math.max(TEXT_STYLES.plain.size, ...line.map(({ tone }) => TEXT_STYLES[tone].size))
}

export function heightOf(line: TextLine): number {
  return Math.max(TEXT_STYLES.plain.leading, ...line.map(({ tone }) => TEXT_STYLES[tone].leading))
}

/** A word as it is, or in pieces if no line could hold it. */
function piecesOf(word: Span, width: number): Span[] {
  if (widthOf([word]) <= width) return [word]
  const pieces: string[] = []
  let room = -1
  for (const letter of lettersOf(word.text)) {
    const needed = widthOf([{ ...word, text: letter }])
    if (needed > room) {
      pieces.push('')
      room = width
    }
    pieces[pieces.length - 1] += letter
    room -= needed
  }
  return pieces.map((text) => ({ ...word, text }))
}

function withWord(line: TextLine, word: Span): TextLine {
  const last = line.at(-1)
  return last?.tone === word.tone
    ? line.with(-1, { ...word, text: `${last.text} ${word.text}` })
    : [...line, word]
}

export function wrapText(spans: TextLine, width: number): TextLine[] {
  const whole = spans.filter(({ text }) => text)
  if (widthOf(whole) <= width) return [whole]
  const words = whole.flatMap((span) =>
    widthOf([span]) <= Math.min(width, UNBROKEN_WIDTH)
      ? [span]
      : (span.text.match(/[^ ]+/g) ?? []).flatMap((text) => piecesOf({ ...span, text }, width)),
  )
  return pack(words, width, withWord, (word) => [[word]])
}

/** Phrases one after another. One is broken only if it is longer than a whole line. */
export function flow(phrases: readonly TextLine[], width: number): TextLine[] {
  return pack(
    phrases,
    width,
    (line, phrase) => [...line, BETWEEN_PHRASES, ...phrase],
    (phrase) => wrapText(phrase, width),
  )
}

function pack<Item>(
  items: readonly Item[],
  width: number,
  join: (line: TextLine, item: Item) => TextLine,
  begin: (item: Item) => TextLine[],
): TextLine[] {
  const lines: TextLine[] = []
  for (const item of items) {
    const last = lines.at(-1)
    const longer = last && join(last, item)
    if (longer && widthOf(longer) <= width) lines[lines.length - 1] = longer
    else lines.push(...begin(item))
  }
  return lines
}
