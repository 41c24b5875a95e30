import * as z from 'zod'
import { KMS_PER } from '../../units'
import { keyOf } from '../../zod'
import { amount, entry, flag } from './entry'

export const damage = z.strictObject({ dice: z.int().positive(), multiplier: z.int().positive() })
const beamRange = z.enum(['laser', 'particle'])

/** One row of G1. */
export const weaponSize = z.strictObject({
  size: z.int(),
  projectile: damage,
  beam: damage,
  halfRangeKm: z.record(beamRange, amount),
  beamEnergy: z.string(),
  gunCm: amount,
  missiles: amount,
  emptyMountTons: amount,
})

const common = entry.extend({
  needsPower: z.boolean(),
  minSize: z.int().default(0),
  /** Of the damage that G1 lists for its size. */
  damageFactor: amount.optional(),
  divisor: amount.default(1),
  burning: flag.default(false),
  interceptRating: amount.default(0),
  /** It shoots only at incoming fire. */
  defensive: flag.default(false),
})

export const weaponType = z.discriminatedUnion('kind', [
  common.extend({ kind: z.literal('beam'), range: beamRange, rangeFactor: amount.optional() }),
  common.extend({
    kind: z.literal('projectile'),
    launch: z.strictObject({ amount, unit: keyOf(KMS_PER) }),
    rounds: z.array(z.enum(['unguided', 'guided'])).min(1),
    shotsFactor: amount,
    calibreFactor: amount,
  }),
])
