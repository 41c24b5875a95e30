// F2: speed and acceleration on a map.
import type { MapScale } from '../rules/flight'
import { G_KMS2, toKm } from '../units'

export function hexKm({ hex }: MapScale): number {
  return toKm(hex)
}

export function hexesPerRound(speedKms: number, scale: MapScale): number {
  return (speedKms * scale.roundSeconds) / hexKm(scale)
}

/** Acc: the speed, in hexes a round, gained in one round. */
export function accOnMap(accelerationG: number, scale: MapScale): number {
  return hexesPerRound(accelerationG * G_KMS2 * scale.roundSeconds, scale)
}
