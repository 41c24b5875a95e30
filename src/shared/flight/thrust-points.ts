import { MACH_KMS } from '../units'

/** F5 */
export function thrustPoints(deltaVKms: number): number {
  return deltaVKms / MACH_KMS
}
