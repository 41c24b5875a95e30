/** In CSS pixels, rounded down so that no page spills on to the next. */
export const PAPERS = {
  a4: { name: 'A4', width: 793, height: 1122 },
  letter: { name: 'Letter', width: 816, height: 1056 },
} as const

export const LAYOUTS = {
  sheet: { name: 'Sheet', across: 1, down: 1, margin: 32 },
  card: { name: 'Card', across: 1, down: 2, margin: 24 },
  mini: { name: 'Mini', across: 2, down: 2, margin: 22 },
} as const

export const AUDIENCES = { player: 'Player', gm: 'GM', contact: 'Contact' } as const

export type Paper = keyof typeof PAPERS
export type CardLayout = keyof typeof LAYOUTS
export type Audience = keyof typeof AUDIENCES

export interface CardOptions {
  readonly layout: CardLayout
  readonly paper: Paper
  readonly audience: Audience
  /** Whether to mark each ship's damage, fuel and ammunition as they now stand. */
  readonly damage: boolean
  readonly roster: boolean
}

const LETTER_REGIONS = ['US', 'CA', 'MX', 'PH', 'CL', 'CO', 'CR', 'GT', 'PA', 'PR', 'SV', 'VE']

export function paperFor(locale: string): Paper {
  return LETTER_REGIONS.includes(new Intl.Locale(locale).region ?? '') ? 'letter' : 'a4'
}
