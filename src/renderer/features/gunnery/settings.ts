// What the Gunnery view remembers, and what it opens on.
import { PRINTED_LIMITS } from '@shared/design/printed'
import { SECTIONS } from '@shared/design/slots'
import { CREW_SCORE_RANGE } from '@shared/fleet/fleet'
import { COURSES } from '@shared/gunnery/to-hit'
import { coreRules } from '@shared/rules/core'
import { TO_HIT_METHODS } from '@shared/rules/options'
import { C_KMS } from '@shared/units'
import { keyOf } from '@shared/zod'
import * as z from 'zod'

export const MOST_MODIFIER = 20
export const PACK_TONS = { least: 1, most: 1e6 } as const

const size = z.number().min(0).max(1e21)
const speed = z.number().min(-C_KMS).max(C_KMS)
const modifier = z.int().min(-MOST_MODIFIER).max(MOST_MODIFIER)
/** In km, with the unit that it was typed in. */
const typedRange = z.object({
  value: z.number().min(PRINTED_LIMITS.rangeKm.least).max(PRINTED_LIMITS.rangeKm.most),
  unit: z.string(),
})

export const gunnerySettings = z.object({
  question: z.string().catch(''),
  /** Subjects' keys. */
  attacker: z.string().catch(''),
  target: z.string().catch(''),
  group: z.string().catch(''),
  round: z.enum(['guided', 'unguided']).catch('guided'),

  /** None for one that suits the weapon. */
  rangeKm: size.nullable().catch(null),
  closingKms: speed.catch(0),
  section: z.enum(SECTIONS).catch('centre'),
  /** None for the campaign's. */
  method: keyOf(TO_HIT_METHODS).nullable().catch(null),
  crossingKms: speed.catch(0),
  /** None for what the two speeds give. */
  course: keyOf(COURSES).nullable().catch(null),
  /** None for the attacker's own. */
  crewScore: z.int().nullable().catch(null),
  modifier: modifier.catch(0),
  thrustSteps: z.int().min(0).max(MOST_MODIFIER).catch(0),

  listedRange: typedRange.catch({ value: 1600, unit: 'km' }),
  bracketsRange: typedRange.catch({ value: 5000, unit: 'km' }),
  bracketsCrewScore: z
    .int()
    .min(CREW_SCORE_RANGE.least)
    .max(CREW_SCORE_RANGE.most)
    .catch(coreRules.gunnery.crewScores.trained),
  bracketsModifier: modifier.catch(0),

  packTons: z.number().min(PACK_TONS.least).max(PACK_TONS.most).catch(1),
  ramKms: speed.min(0).catch(1),
  impactorTons: size.catch(1000),
  impactorKms: speed.min(0).catch(30),
})
