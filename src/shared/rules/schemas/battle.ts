import * as z from 'zod'
import { amount, positive, steps } from './entry'

const whole = z.int().min(0)

export const battle = z.strictObject({
  /** B1: a battle still undecided after so many rounds is a draw. */
  mostRounds: z.int().min(1).max(1000),
  /** B1: the hexes that the longest beam reaches, and the quickest ship's Acc, on a fitted scale. */
  fit: z.strictObject({ beamHexes: z.int().min(1).max(1000), beamlessRangeKm: positive, acc: positive }),
  /** B1: of a ship arriving at a planet. */
  arrivalSpeed: whole.max(1000),
  /** B1: a body at least this far across blocks its hexes. */
  blockingBodyKm: amount,
  /** B2. A ship with the feature takes the penalty once it has lost the last of the systems. */
  initiative: z.strictObject({
    hndFactor: amount,
    weightlessPenalty: amount,
    gravityFeature: z.string(),
    gravitySystems: z.array(z.string()),
  }),
  /** C12 */
  packsPerRound: whole,
  /** B4: to turn end for end, by SM. */
  flipSeconds: steps,
  /** B6. A class is lost for each `speedPerClass` after the first; a turn and a loop cost speed. */
  manoeuvre: z.strictObject({
    classBySm: steps,
    speedPerClass: positive,
    turnSpeed: whole,
    loopSpeed: whole,
  }),
  /** B7: the delay is speed² ÷ (`accFactor` × Acc), less hexes for a small hull and for an omni drive. */
  turnDelay: z.strictObject({
    accFactor: positive,
    nimbleSm: z.int(),
    nimbleHexes: whole,
    omniHexes: whole,
    pivotHexsides: whole.max(3),
  }),
  /** B10: forward and aft reach to under this either side. */
  endArcDegrees: positive.max(90),
  /** B14 and B15 */
  flights: z.strictObject({
    mostCraft: z.int().min(1).max(20),
    largestSm: z.int(),
    strippedFromSm: z.int(),
    patrolHexes: amount,
  }),
  /** B16, on a d10. */
  morale: z.strictObject({ holdsAt: z.int(), underHalfPenalty: whole }),
  /** B17: multiples of an enemy ship's cost. */
  victory: z.strictObject({ fled: amount, destroyed: amount, captured: amount }),
  /** B18 */
  sensors: z.strictObject({
    rangeKm: positive,
    arrayFactor: positive,
    stealthFactor: positive,
    cloakFactor: positive,
  }),
  /** B22: the pilot's and the gunner's figures count on the dice, before they are multiplied. */
  stations: z.strictObject({
    captainBonus: whole,
    pilotPenalty: whole,
    gunnerBonus: whole,
    gunnerPenalty: whole,
    engineerInitiative: whole,
  }),
})
