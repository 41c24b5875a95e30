// What a line can mean, and what the lines before it have set up.
import type { PostedEntry } from './entries'
import type { Region } from './labels'
import type { Lexicon } from './lexicon'
import type { PostLine } from './lines'
import type { Remark } from './remarks'
import type { FigureKey, PostedFigure } from './stat-block'

export type LabelledField = 'name' | 'class' | 'role' | 'tags' | 'tag' | 'notes' | 'ordnance'

export type Meaning =
  /** A heading or a ruling. */
  | { readonly kind: 'layout' }
  | { readonly kind: 'section'; readonly isImplied?: boolean }
  | { readonly kind: 'entry'; readonly entry: PostedEntry }
  /** More words of the entry before it, which holds them. */
  | { readonly kind: 'detail' }
  | { readonly kind: 'figures'; readonly figures: readonly PostedFigure[]; readonly isPartial?: boolean }
  | { readonly kind: 'field'; readonly field: LabelledField; readonly value: string }
  /** A row of a list that follows from the systems anyway, or of an earlier draft of them. */
  | { readonly kind: 'listed'; readonly list: 'weapon' | 'crew' | 'draft' }
  | { readonly kind: 'remark'; readonly remark: Remark }
  /** All or part of the line could not be read. */
  | { readonly kind: 'unreadable' }

export type Statement = Meaning & { readonly line: PostLine }

/** All the lines that belong to one ship. */
export type Post = readonly Statement[]

/** A list of so many systems is a ship's, even if it falls short. */
export const NEARLY_FULL = 15

export function entriesOf(post: Post): PostedEntry[] {
  return post.flatMap((statement) => (statement.kind === 'entry' ? [statement.entry] : []))
}

/** Where in a post the reader has got to. It changes as the lines go by. */
export interface ReadingCursor {
  readonly lexicon: Lexicon
  region?: Region
  /** The last entry under the present heading. */
  last?: PostedEntry
  /** The entry that the next line may add details to. */
  open?: PostedEntry
  /** The bullet that details have had so far. */
  detailBullet?: string
  /** The post has no headings for its sections, which go by the numbers starting again. */
  isHeadless?: boolean
  /** A heading that is not a section's, such as Crew. */
  topic?: { readonly name: string; readonly quotes: number }
  /** Headings of figures that still await their values. */
  columns?: readonly FigureKey[]
  /** For a table with the sections side by side. */
  regionColumns?: readonly Region[]
}

export function leaveSection(cursor: ReadingCursor): void {
  cursor.region = cursor.last = cursor.open = cursor.topic = undefined
}

/** Whether the systems may all have been listed, so that what follows is about the whole ship. */
export function mayBeComplete({ region }: ReadingCursor): boolean {
  return region !== 'front' && region !== 'centre'
}

/** The highest slot number of the last entry; 0 for none, or for a core. */
export function lastNumber({ last }: ReadingCursor): number {
  return Math.max(0, ...(last?.label?.numbers ?? []))
}
