import type { Rules } from '../../../rules/rules'
import { row, textCell, type CardRow } from '../../typesetting/rows'
import { sentence } from '../../typesetting/sentence'
import { strong, type TextLine } from '../../typesetting/text'

/** A part of the play aid. One with no rows under these rules is left out. */
export interface AidTopic {
  readonly title: string
  readonly rows: (rules: Rules, width: number) => CardRow[]
}

/** A short paragraph that opens with its subject in bold. It is false where the campaign has no such rule. */
type Point = readonly [subject: string, ...words: (string | TextLine | false)[]] | false

export function points(width: number, ...all: readonly Point[]): CardRow[] {
  return all.flatMap((point) => {
    if (!point) return []
    const [subject, ...words] = point
    return row([textCell(width, sentence(strong(subject), ...words))], undefined, 2)
  })
}
