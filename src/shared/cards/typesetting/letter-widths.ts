/** Inter's letters by their width in ems, rounded up from the widest of weights 400 to 600. */
const LETTERS_BY_WIDTH: readonly (readonly [ems: number, letters: string])[] = [
  [0.27, 'ijl'],
  [0.3, ' I‘’ι'],
  [0.33, "!',.:;·"],
  [0.36, '`t|Ι'],
  [0.39, '()/[\\]f'],
  [0.42, 'r'],
  [0.45, '1г'],
  [0.48, '-_{}°'],
  [0.51, '^–“”тτ'],
  [0.54, '"*зζ'],
  [0.57, '?Lksxzкхяεκξ'],
  [0.6, '7FJacevyГавелсучьэΓγδςχ'],
  [0.63, '25EbdghnopquЕбинопрΕβηθμνοπρυ'],
  [0.66, '#$03689BPRSZБЗРЬдцΖΡσ'],
  [0.69, '&+4<=>T~×−÷ВТЯъΒΞΤαλ'],
  [0.72, 'KXYКУЧΣ'],
  [0.75, 'ACDGHUVАЛНПСХЭфΑΔΗΚΛΠΥΧ'],
  [0.78, 'NOQИОЦΘΝΟΩφ'],
  [0.81, 'мы'],
  [0.84, 'wФЪψω'],
  [0.87, 'Джшю'],
  [0.9, 'щΦΨ'],
  [0.93, 'MmМЫΜ'],
  [0.96, '…'],
  [1.02, '%@ШЩ'],
  [1.05, 'WЖЮ'],
]

const WIDTHS = new Map(
  LETTERS_BY_WIDTH.flatMap(([ems, letters]) => [...letters].map((letter) => [letter, ems] as const)),
)
const SQUARE = /[\u3000-\u9fff\uff00-\uffef]/
/** Room for an emoji, or for a letter that comes from a font of the reader's own. */
const ANY_OTHER_EMS = 1.4

function emsOfLetter(letter: string): number {
  const unaccented = letter.normalize('NFD').charAt(0)
  return WIDTHS.get(unaccented) ?? (SQUARE.test(letter) ? 1 : ANY_OTHER_EMS)
}

export function emsOf(text: string): number {
  let ems = 0
  for (const letter of text) ems += WIDTHS.get(letter) ?? emsOfLetter(letter)
  return ems
}
