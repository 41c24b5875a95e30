import type * as z from 'zod'
import type { benefit, driveClass, system, trait } from './schemas/system'

/** How a system is drawn, and the family whose colour it takes. */
export const GLYPH_FAMILIES = {
  armour: 'armour',
  screen: 'armour',
  battery: 'weapons',
  control: 'control',
  array: 'control',
  ecm: 'control',
  field: 'control',
  truss: 'structure',
  machinery: 'structure',
  cargo: 'structure',
  hangar: 'structure',
  workshop: 'structure',
  factory: 'structure',
  refinery: 'structure',
  clamp: 'structure',
  arm: 'structure',
  parachute: 'structure',
  stage: 'structure',
  habitat: 'habitat',
  seats: 'habitat',
  garden: 'habitat',
  tank: 'fuel',
  scoop: 'fuel',
  rocket: 'drive',
  thruster: 'drive',
  jet: 'drive',
  sail: 'drive',
  stardrive: 'drive',
  gate: 'drive',
  reactor: 'power',
  cell: 'power',
  solar: 'power',
} as const

export type Glyph = keyof typeof GLYPH_FAMILIES
export type Family = (typeof GLYPH_FAMILIES)[Glyph]

export type System = z.infer<typeof system>
export type SystemOf<Kind extends System['kind']> = Extract<System, { kind: Kind }>
export type Benefit = z.infer<typeof benefit>
export type Trait = z.infer<typeof trait>
export type DriveClass = z.infer<typeof driveClass>

export function familyOf({ glyph }: System): Family {
  return GLYPH_FAMILIES[glyph]
}
