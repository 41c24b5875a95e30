// F3 and F8: a run along a line at full thrust, until the fuel or the cap ends the burn.
import { C_KMS, G_KMS2 } from '../units'
import type { Craft } from './craft'
import { deltaVToReach, gammaAt, NEARLY_C_KMS } from './relativity'

/** Speeds here are celerities, γv in km/s, which steady thrust raises evenly by an outside clock. */
export interface ThrustRun {
  readonly craft: Craft
  readonly startCelerity: number
  /** Infinity when nothing ends the burn. */
  readonly burnSeconds: number
}

export interface MotionOnLine {
  readonly seconds: number
  readonly speedKms: number
  readonly distanceKm: number
  readonly spentKms: number
  /** None when the drive uses no fuel. */
  readonly deltaVLeftKms: number | null
}

const rapidityKms = (celerity: number): number => C_KMS * Math.asinh(celerity / C_KMS)
const gammaOf = (celerity: number): number => Math.hypot(1, celerity / C_KMS)

export function thrustRunOf(craft: Craft, startKms = 0): ThrustRun {
  const { accelerationG, deltaVKms, capKms } = craft
  const startCelerity = Math.sign(startKms) * Math.min(Math.abs(startKms), NEARLY_C_KMS) * gammaAt(startKms)
  const end = Math.min(rapidityKms(startCelerity) + (deltaVKms ?? Infinity), deltaVToReach(capKms ?? C_KMS))
  const gain = C_KMS * Math.sinh(end / C_KMS) - startCelerity
  const burns = accelerationG > 0 && gain > 0 && deltaVKms !== 0
  return { craft, startCelerity, burnSeconds: burns ? gain / (accelerationG * G_KMS2) : 0 }
}

export function celerityAt({ craft, startCelerity, burnSeconds }: ThrustRun, seconds: number): number {
  return startCelerity + craft.accelerationG * G_KMS2 * Math.min(seconds, burnSeconds)
}

export function motionAt(run: ThrustRun, after: number): MotionOnLine {
  const { craft, startCelerity, burnSeconds } = run
  const seconds = Math.max(after, 0)
  const burned = Math.min(seconds, burnSeconds)
  const celerity = celerityAt(run, seconds)
  const speedKms = celerity / gammaOf(celerity)
  const meanKms = (startCelerity + celerity) / (gammaOf(startCelerity) + gammaOf(celerity))
  const spentKms = Math.min(rapidityKms(celerity) - rapidityKms(startCelerity), craft.deltaVKms ?? Infinity)
  return {
    seconds,
    speedKms,
    distanceKm: meanKms * burned + speedKms * (seconds - burned),
    spentKms,
    deltaVLeftKms: craft.deltaVKms === null ? null : craft.deltaVKms - spentKms,
  }
}

/** Evenly spaced moments of a run from rest, with the end of the burn among them so that a chart keeps its corner. */
export function motionCurve(craft: Craft, seconds: number, intervals = 100): MotionOnLine[] {
  const run = thrustRunOf(craft)
  const times = Array.from({ length: intervals + 1 }, (_, index) => (seconds * index) / intervals)
  const corner = run.burnSeconds < seconds ? [run.burnSeconds] : []
  return [...new Set([...times, ...corner])].sort((a, b) => a - b).map((time) => motionAt(run, time))
}
