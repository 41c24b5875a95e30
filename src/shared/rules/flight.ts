import * as z from 'zod'
import { SOURCES } from '../figure'
import { KM_PER } from '../units'
import { keyOf } from '../zod'
import { amount, named } from './entry'
import { driveClass } from './system'

const distance = z.strictObject({ amount, unit: keyOf(KM_PER) })
const mapScale = named.extend({ hex: distance, roundSeconds: amount, source: keyOf(SOURCES) })

/** F6. Steps are penalties: to all actions, to the endurance check, and to crew checks. */
const gEffect = z.strictObject({
  state: z.enum(['fine', 'hampered', 'pinned', 'dead']),
  steps: amount.optional(),
  checkSteps: amount.optional(),
  crewCheckSteps: amount.optional(),
})

const gBand = z.strictObject({
  underG: amount.optional(),
  unprotected: gEffect,
  protected: gEffect,
  fall: z.string().optional(),
})

export const flight = z.strictObject({
  scales: z.array(mapScale).min(1),
  speedCapsC: z.record(driveClass, amount.max(1)),
  harmlessG: amount,
  /** The bands above `harmlessG`, in order. The last has no upper end. */
  gBands: z.array(gBand).min(1),
  protectionMinutes: amount,
  launch: z.strictObject({
    orbitMach: amount,
    leastG: amount,
    rocketFactor: amount,
    wingedAirMach: amount,
    wingedFactor: amount,
  }),
  cruiseG: amount,
  trips: z.array(z.strictObject({ name: z.string(), distance })),
})

export type Flight = z.infer<typeof flight>
export type MapScale = z.infer<typeof mapScale>
export type GEffect = z.infer<typeof gEffect>
export type GBand = z.infer<typeof gBand>
