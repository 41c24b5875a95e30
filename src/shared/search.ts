// The one search, which every search box uses.

/** Letters and marks that have a plain spelling, but do not come apart into a letter and an accent. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  æ: 'ae',
  ð: 'd',
  đ: 'd',
  ħ: 'h',
  ı: 'i',
  ł: 'l',
  ø: 'o',
  œ: 'oe',
  ß: 'ss',
  þ: 'th',
  ς: 'σ',
  '’': "'",
  '−': '-',
  '–': '-',
}
const UNPLAIN = new RegExp(`[${Object.keys(PLAIN_LETTERS).join('')}]`, 'g')

/** Parts of words that are spelled two ways. A stem covers the other forms of its word. */
const SPELLINGS: readonly (readonly [british: string, american: string])[] = [
  ['armour', 'armor'],
  ['colour', 'color'],
  ['harbour', 'harbor'],
  ['honour', 'honor'],
  ['valour', 'valor'],
  ['vapour', 'vapor'],
  ['manoeuvre', 'maneuver'],
  ['manoeuvr', 'maneuver'],
  ['manoe', 'mane'],
  ['centre', 'center'],
  ['metre', 'meter'],
  ['calibre', 'caliber'],
  ['fibre', 'fiber'],
  ['fenc', 'fens'],
  ['grey', 'gray'],
  ['isation', 'ization'],
  ['ised', 'ized'],
  ['iser', 'izer'],
]

/** Text as a search compares it: without case or accents. */
export function searchable(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(UNPLAIN, (letter) => PLAIN_LETTERS[letter] ?? letter)
}

function spellingsOf(word: string): string[] {
  const others = SPELLINGS.flatMap(([british, american]) => [
    word.replace(british, american),
    word.replace(american, british),
  ])
  return [...new Set([word, ...others, word.replace(/^sm(?=\d)/, 'sm+')])]
}

/** A test of searchable text, passed when it holds every word of the query, in either spelling. */
export function matching(query: string): (words: string) => boolean {
  const wanted = searchable(query).split(/\s+/).filter(Boolean).map(spellingsOf)
  return (words) => wanted.every((spellings) => spellings.some((word) => words.includes(word)))
}
