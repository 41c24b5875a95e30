// The faces that resources/fonts.css declares.

/** Each letter is printed in the first of these that has it. */
const PAGE_FONTS = [
  'Inter',
  'Noto Sans Arabic',
  'Noto Sans Hebrew',
  'Noto Sans Thai',
  'Noto Sans Devanagari',
  'Noto Sans Bengali',
  'Noto Sans Tamil',
  'Noto Sans Armenian',
  'Noto Sans Georgian',
  'Noto Sans JP',
  'Noto Sans SC',
  'Noto Sans TC',
  'Noto Sans KR',
  'Noto Emoji',
  'Noto Sans Symbols',
  'Noto Sans Symbols 2',
  'Noto Sans Math',
] as const

/** The same, as a CSS `font-family`. */
export const PAGE_FONT_FAMILY = PAGE_FONTS.map((family) => `'${family}'`).join(', ')

/** The host's part in printing. */
export interface FontSource {
  /** resources/fonts.css as it was built, with the address of each font. */
  readonly css: string
  readonly readFont: (url: string) => Promise<Uint8Array>
}

export interface DeclaredFace {
  readonly family: string
  readonly weight: number
  /** Of its .woff file. */
  readonly url: string
  readonly ranges: readonly (readonly [first: number, last: number])[]
  /** Its `@font-face` rule. */
  readonly rule: string
}

function rangesIn(rule: string): DeclaredFace['ranges'] {
  // The minifier writes U+0000-00FF as U+??.
  return [...rule.matchAll(/U\+([\dA-F?]+)(?:-([\dA-F]+))?/gi)].map(([, from = '', to = from]) => [
    parseInt(from.replaceAll('?', '0'), 16),
    parseInt(to.replaceAll('?', 'F'), 16),
  ])
}

export function facesIn(css: string): DeclaredFace[] {
  return (css.match(/@font-face\s*{[^}]*}/g) ?? []).map((rule) => ({
    family: /font-family:\s*["']?([^"';}]+)/.exec(rule)?.[1] ?? '',
    weight: Number(/font-weight:\s*(\d+)/.exec(rule)?.[1] ?? 400),
    url: /url\(["']?([^"')]+\.woff)["']?\)/.exec(rule)?.[1] ?? '',
    ranges: rangesIn(rule),
    rule,
  }))
}

/** In the order in which a browser tries them: a family's nearest weight, and its later faces first. */
export function facesToTry(faces: readonly DeclaredFace[], weight: number): DeclaredFace[] {
  return PAGE_FONTS.flatMap((name) => {
    const family = faces.filter((face) => face.family === name)
    const nearest = Math.min(...family.map((face) => Math.abs(face.weight - weight)))
    return family.filter((face) => Math.abs(face.weight - weight) === nearest).reverse()
  })
}
