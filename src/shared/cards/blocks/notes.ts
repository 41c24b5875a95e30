import { inSentence } from '../../words'
import { lineRows, space, titleRows, type Block } from '../typesetting/rows'
import { plain, strong, wrapText } from '../typesetting/text'

/** Where space is short the title runs in to the first line. */
export function notesBlock(
  title: 'Notes' | 'GM notes' | 'The situation',
  text: string,
  width: number,
  runIn = false,
): Block {
  const paragraphs = text.trim() ? text.trim().split(/\s*\n\s*/) : []
  const lines = paragraphs.flatMap((paragraph, index) =>
    wrapText(
      [
        strong(runIn && index === 0 ? `${title}:` : ''),
        plain(paragraph.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, ' ')),
      ],
      width,
    ),
  )
  return {
    name: inSentence(title),
    head: runIn ? [space(3)] : titleRows(width, title),
    rows: lineRows(width, lines),
  }
}
