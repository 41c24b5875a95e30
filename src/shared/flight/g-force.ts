// F6: what thrust does to people.
import { required } from '../required'
import type { GBand, GEffect } from '../rules/flight'
import type { Rules } from '../rules/rules'

const HARMLESS: GBand = { unprotected: { state: 'fine' }, protected: { state: 'fine' } }

/** Every band, the harmless one first. */
export function gBands({ flight }: Rules): GBand[] {
  return [HARMLESS, ...flight.gBands]
}

export function gBandAt(feltG: number, { flight }: Rules): GBand {
  if (feltG <= flight.harmlessG) return HARMLESS
  return required(flight.gBands.find(({ underG = Infinity }) => feltG < underG) ?? flight.gBands.at(-1))
}

/** "under 10" */
export function describeBand(band: GBand, { flight }: Rules): string {
  if (band === HARMLESS) return `up to ${flight.harmlessG}`
  return band.underG === undefined ? `${flight.gBands.at(-2)?.underG} or more` : `under ${band.underG}`
}

export function describeEffect({ state, steps, checkSteps }: GEffect): string {
  if (state === 'fine') return 'no effect'
  if (state === 'hampered') return `+${steps} steps`
  if (state === 'dead') return 'death'
  return checkSteps ? `cannot act; check +${checkSteps}` : 'cannot act; check'
}

/** The steps by which gunnery and other crew checks suffer. None when no one, and no computer, can make them. */
export function crewCheckSteps({ state, steps = 0, crewCheckSteps }: GEffect): number | null {
  return crewCheckSteps ?? (state === 'fine' || state === 'hampered' ? steps : null)
}

/** F2: the felt G that Alternity Warships prints for a PL6 Acc, which is far more than its scale gives. */
export function printedPl6G(acc: number, { flight }: Rules): number {
  return acc * flight.printedPl6G
}
