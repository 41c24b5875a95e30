import { plain, type Span, type TextLine } from './text'

/** Words, a space apart. A bare string is plain text, and a part that is false or empty is left out. */
export function sentence(...parts: readonly (string | Span | TextLine | false)[]): TextLine {
  return parts
    .flatMap((part) => (typeof part === 'string' ? plain(part) : part || []))
    .filter(({ text }) => text)
}
