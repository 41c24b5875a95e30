/** In CSS pixels, rounded down so that no page spills on to the next. */
export const PAPERS = {
  a4: { name: 'A4', width: 793, height: 1122 },
  letter: { name: 'Letter', width: 816, height: 1056 },
} as const

export const LAYOUTS = {
  sheet: { across: 1, down: 1, margin: 32 },
  card: { across: 1, down: 2, margin: 24 },
  mini: { across: 2, down: 2, margin: 18 },
} as const

/** `mixed` is a sheet for each ship, a flight card for each flight, and a card for a craft that flies alone. */
export const LAYOUT_NAMES = { mixed: 'Mixed', sheet: 'Sheet', card: 'Card', mini: 'Mini' } as const

export const AUDIENCES = { player: 'Player', gm: 'GM', scanned: 'Scanned', contact: 'Contact' } as const

/** An encounter's packet begins with the GM's part, or has none. */
export const PACKET_AUDIENCES = { gm: 'Whole packet', player: 'Players’ part' } as const

export type Paper = keyof typeof PAPERS
export type CardLayout = keyof typeof LAYOUTS
export type Audience = keyof typeof AUDIENCES
export type PacketAudience = keyof typeof PACKET_AUDIENCES

export interface CardOptions {
  readonly layout: keyof typeof LAYOUT_NAMES
  readonly paper: Paper
  readonly audience: Audience
  /** Whether to mark each ship's damage, fuel and ammunition as they now stand. */
  readonly damage: boolean
  readonly roster: boolean
  /** For contacts: a last page that says which ship each one is. */
  readonly key?: boolean
  /** Pages for the log and manifest of each ship that has either. Contacts never have them. */
  readonly log?: boolean
  readonly counters?: boolean
  readonly playAid?: boolean
  /** Whether cards give the unmodified book's figures. Left out, they do where the campaign plays by the book. */
  readonly book?: boolean
}

/** Whether the ships go by number, as an enemy sees them. */
export function isAnonymous(audience: Audience): audience is Exclude<Audience, PacketAudience> {
  return audience === 'contact' || audience === 'scanned'
}

const LETTER_REGIONS = ['US', 'CA', 'MX', 'PH', 'CL', 'CO', 'CR', 'GT', 'PA', 'PR', 'SV', 'VE']

export function paperFor(locale: string): Paper {
  return LETTER_REGIONS.includes(new Intl.Locale(locale).region ?? '') ? 'letter' : 'a4'
}
