const MOST_NAMED = 20

function nameOf(letter: string): string {
  const code = (letter.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')
  return `${letter} (U+${code})`
}

export function describeMissingLetters(letters: readonly string[]): string {
  const more = letters.length > MOST_NAMED ? ` and ${letters.length - MOST_NAMED} more` : ''
  const names = letters.slice(0, MOST_NAMED).map(nameOf).join(', ')
  return `Fleetwright has no font for ${names}${more}, so the PDF shows a box for each. An HTML file can use this computer’s fonts.`
}
