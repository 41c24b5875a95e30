// F3
import type { GBand } from '../rules/flight'
import type { Rules } from '../rules/rules'
import { C_KMS, G_KMS2 } from '../units'
import { deltaVPerBurn, type Craft } from './craft'
import { thrustPoints } from './thrust-points'
import { gBandAt } from './g-force'
import { motionAt, thrustRunOf } from './motion'
import { burnOf, speedAfter } from './relativity'

export interface Profile extends Craft {
  /** How long the fuel lasts at full thrust. None without thrust or, like the thrust points, without fuel. */
  readonly burnSeconds: number | null
  readonly thrustPoints: number | null
  readonly topSpeedKms: number
  readonly limit: 'fuel' | 'cap' | 'light'
  /** From rest, by an outside clock. Infinity when only light limits it. */
  readonly secondsToTopSpeed: number
  readonly feltG: number
  readonly band: GBand
}

export function profileOf(craft: Craft, rules: Rules): Profile {
  const { accelerationG, deltaVKms, feltShare } = craft
  const spent = deltaVPerBurn(craft, 1)
  const hasThrust = accelerationG > 0
  const seconds = hasThrust ? burnOf(spent, accelerationG).seconds : 0
  const limit = spent === deltaVKms ? 'fuel' : 'cap'
  const feltG = accelerationG * feltShare
  return {
    ...craft,
    burnSeconds: deltaVKms === null || !hasThrust ? null : deltaVKms / (accelerationG * G_KMS2),
    thrustPoints: deltaVKms === null ? null : thrustPoints(deltaVKms),
    topSpeedKms: hasThrust ? speedAfter(spent) : 0,
    limit: seconds === Infinity ? 'light' : limit,
    secondsToTopSpeed: seconds,
    feltG,
    band: gBandAt(feltG, rules),
  }
}

/** How long a chart needs. A drive that only light limits is followed to where the curve has plainly flattened. */
export function speedChartSeconds({ secondsToTopSpeed, accelerationG }: Profile): number {
  return Math.min(secondsToTopSpeed, (2 * C_KMS) / (accelerationG * G_KMS2))
}

/** The speed so long after setting out from rest at full thrust. */
export function speedAt(craft: Craft, seconds: number): number {
  return motionAt(thrustRunOf(craft), seconds).speedKms
}
