import * as z from 'zod'
import { amount, steps } from './entry'

export const gunnery = z.strictObject({
  largestCalibreCm: amount,
  /** G3: the acceleration for which a hull's clearing time is listed. */
  clearingG: amount,
  /** G4: a guided round tracks for this ÷ the target's G. */
  guidedTrackingGSeconds: amount,
  longestFlightSeconds: amount,
  /** G12: hardened armour meets the next divisor along. */
  divisorSteps: z.array(amount),
  disabledShare: amount,
  destroyedShare: amount,
  destroyedAtHpMultiple: amount,
  /** G14: the slots out, of six, at which a section is lost. */
  sectionLostAt: amount,
  /** G14: for each lost section, by SM. */
  sensorShareLost: steps,
  crewScores: z.record(z.enum(['green', 'trained', 'veteran', 'crack']), amount),
})

export type Gunnery = z.infer<typeof gunnery>
