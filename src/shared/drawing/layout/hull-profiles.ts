// The hull's lines follow what the ship is built for.
import { STREAMLINED } from '../../design/armour'
import { hasFeature, hasTrait } from '../../design/build'
import type { Figures } from '../../design/figures'
import type { SectionId } from '../../design/slots'
import type { Glyph } from '../../rules/glyphs'

export interface HullProfile {
  /** From the tip aft: a share of the nose's length, then a share of the front's height, and so on. */
  readonly nose: readonly number[]
  /** As a share of the front section. */
  readonly noseLength: number
  /** The share of the hull's length that each section takes, and its height from the axis, inside the armour. */
  readonly sections: Readonly<Record<SectionId, readonly [share: number, height: number]>>
  /** The gap between sections. With none, the hull is one fuselage. */
  readonly neck: number
  /** How far a section's corners are cut back. */
  readonly shoulder: number
  readonly tailLength: number
}

const OGIVE = [0, 0.05, 0.06, 0.2, 0.16, 0.39, 0.3, 0.59, 0.46, 0.76, 0.64, 0.89, 0.82, 0.97, 1, 1]
const DOME = [0, 0.1, 0.03, 0.27, 0.09, 0.43, 0.19, 0.6, 0.33, 0.75, 0.52, 0.88, 0.75, 0.97, 1, 1]

const PROFILES = {
  dart: {
    nose: OGIVE,
    noseLength: 0.72,
    sections: { front: [0.42, 47], centre: [0.3, 47], rear: [0.28, 47] },
    neck: 0,
    shoulder: 0,
    tailLength: 90,
  },
  fighter: {
    nose: [0, 0.14, 0.45, 0.66, 1, 1],
    noseLength: 0.62,
    sections: { front: [0.42, 46], centre: [0.28, 54], rear: [0.3, 50] },
    neck: 0,
    shoulder: 0,
    tailLength: 60,
  },
  cutter: {
    nose: [0, 0.1, 0.07, 0.28, 0.5, 0.72, 1, 1],
    noseLength: 0.58,
    sections: { front: [0.35, 54], centre: [0.33, 51], rear: [0.32, 56] },
    neck: 10,
    shoulder: 0,
    tailLength: 44,
  },
  lance: {
    nose: [0, 0.36, 0.3, 0.46, 0.62, 0.9, 1, 1],
    noseLength: 0.4,
    sections: { front: [0.36, 50], centre: [0.31, 50], rear: [0.33, 57] },
    neck: 14,
    shoulder: 7,
    tailLength: 36,
  },
  dreadnought: {
    nose: [0, 0.3, 0.05, 0.48, 1, 1],
    noseLength: 0.7,
    sections: { front: [0.37, 50], centre: [0.31, 54], rear: [0.32, 58] },
    neck: 0,
    shoulder: 0,
    tailLength: 30,
  },
  carrier: {
    nose: [0, 0.55, 0.3, 0.8, 1, 1],
    noseLength: 0.24,
    sections: { front: [0.35, 58], centre: [0.36, 58], rear: [0.29, 50] },
    neck: 8,
    shoulder: 6,
    tailLength: 40,
  },
  freighter: {
    nose: [0, 0.36, 0.35, 0.76, 1, 1],
    noseLength: 0.26,
    sections: { front: [0.3, 50], centre: [0.42, 62], rear: [0.28, 48] },
    neck: 24,
    shoulder: 8,
    tailLength: 30,
  },
  liner: {
    nose: DOME,
    noseLength: 0.48,
    sections: { front: [0.37, 61], centre: [0.33, 55], rear: [0.3, 49] },
    neck: 14,
    shoulder: 8,
    tailLength: 60,
  },
} as const satisfies Record<string, HullProfile>

export function isSmallCraft({ design }: Figures): boolean {
  return design.sm <= 6
}

export function isCapitalShip({ design, batteries }: Figures): boolean {
  return design.sm >= 12 && batteries.length > 0
}

export function hullProfileOf(figures: Figures): HullProfile {
  const count = (...glyphs: Glyph[]): number =>
    figures.installedSystems.filter(({ system }) => glyphs.includes(system.glyph)).length
  if (hasFeature(figures, STREAMLINED)) return PROFILES.dart
  if (isSmallCraft(figures)) return PROFILES.fighter
  if (count('hangar') >= 3) return PROFILES.carrier
  if (count('cargo') >= 4) return PROFILES.freighter
  if (isCapitalShip(figures)) return PROFILES.dreadnought
  if (hasTrait(figures, 'spinal')) return PROFILES.lance
  return !count('battery') && count('habitat', 'seats', 'garden') >= 2 ? PROFILES.liner : PROFILES.cutter
}
