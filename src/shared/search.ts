/** Text as a search compares it: without case or accents. */
export function searchable(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase()
}

/** A test of searchable text, passed when it holds every word of the query. */
export function matching(query: string): (words: string) => boolean {
  const wanted = searchable(query).split(/\s+/).filter(Boolean)
  return (words) => wanted.every((word) => words.includes(word))
}
