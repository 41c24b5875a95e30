import * as z from 'zod'
import { SOURCES } from '../../figure'
import { keyOf } from '../../zod'
import { amount, flag, named } from './entry'
import { TO_HIT_METHODS, DEFAULT_OPTIONS, MOVEMENTS } from '../options'

export const preset = named.extend({
  source: keyOf(SOURCES),
  note: z.string(),
  units: z.enum(['real', 'mach', 'hexes']),
  /** The id of a map scale. */
  scale: z.string(),
  toHit: keyOf(TO_HIT_METHODS),
  movement: keyOf(MOVEMENTS),
  /** Laid over the defaults. */
  options: z.partialRecord(keyOf(DEFAULT_OPTIONS), z.boolean()),
  /** The ids of systems that the setting lacks. */
  notOffered: z.array(z.string()),
  /** Fuel is told in thrust points (F5). */
  countsThrustPoints: flag.default(false),
  stardriveSpinUpMinutes: amount.default(0),
})
