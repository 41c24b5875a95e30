// The kinds of enemy that an encounter can be built with.
import foes from '@resources/generator/foes.json' with { type: 'json' }
import * as z from 'zod'
import { ROLES } from '../design/design'
import { style } from '../generator/schemas'
import { keyOf } from '../zod'
import { NEW_ENCOUNTER_NAME, STARTS, type Encounter } from './encounter'

const names = z.array(z.string()).min(1)

const foe = z.strictObject({
  name: z.string(),
  /** The name of an encounter with it. */
  title: z.string(),
  /** Its ships have the drive and the quarters of this role, and are classed as "prefix kind". */
  role: z.enum(ROLES),
  prefix: z.string(),
  kind: z.string().optional(),
  pitch: z.string(),
  grade: z.enum(['frugal', 'standard', 'lavish']),
  /** Fitted after its weapons and armour, while there is room. */
  extras: style.shape.wants,
  /** What it may call itself and its ships. Without these it is one of the campaign's navies. */
  bands: names.optional(),
  shipNames: names.optional(),
  isDisguised: z.boolean().optional(),
  /** Those that its story suits. */
  starts: z.array(keyOf(STARTS)).min(1),
  /** The least and the greatest SM of its ships. */
  sizes: z.strictObject({ least: z.int(), most: z.int() }),
  /** Against a party of one ship. */
  mostShips: z.int().min(1),
  /** The parties that it is offered for unasked. */
  preys: z.enum(['any', 'civil', 'armed']),
  briefing: z.string(),
  gmNotes: z.string(),
})

export type FoeId = keyof typeof foes
export type Foe = z.infer<typeof foe>

export const FOES: Readonly<Record<FoeId, Foe>> = z.record(keyOf(foes), foe).parse(foes)
export const FOE_IDS = Object.keys(FOES) as readonly FoeId[]

/** A foe's words take the place of none but those of another foe. */
export function withStory(
  encounter: Encounter,
  story: Pick<Foe, 'title' | 'briefing' | 'gmNotes'>,
): Encounter {
  const chosen = (own: string, field: keyof typeof story): string =>
    ['', NEW_ENCOUNTER_NAME, ...Object.values(FOES).map((other) => other[field])].includes(own)
      ? story[field]
      : own
  return {
    ...encounter,
    name: chosen(encounter.name, 'title'),
    briefing: chosen(encounter.briefing, 'briefing'),
    gmNotes: chosen(encounter.gmNotes, 'gmNotes'),
  }
}
