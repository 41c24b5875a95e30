// F1 and F2: a typed speed or distance, which may also be in hexes of the chosen scale.
import { parseDistance, parseNumber, parseSpeed, type Limits, type Parser } from '../quantities'
import type { Result } from '../result'
import type { Readout } from './readout'
import { hexKm, kmsOfSpeed } from './scales'

const HEXES = /\s*hex(es)?( (a|per) round)?\s*$/i

function inHexes(text: string, worth: number, parse: Parser, limits: Limits): Result<number> {
  const hexes = parseNumber(text.replace(HEXES, ''))
  return hexes.ok ? parse((hexes.value * worth).toExponential(), limits) : hexes
}

/** In km/s. A bare number is in the readout's own unit. */
export function parseSpeedIn(text: string, { units, scale }: Readout, limits: Limits = {}): Result<number> {
  if (HEXES.test(text) || (units === 'hexes' && parseNumber(text).ok))
    return inHexes(text, kmsOfSpeed(1, scale), parseSpeed, limits)
  return parseSpeed(text, { ...limits, unit: units === 'mach' ? 'mach' : undefined })
}

/** In km, as a bare number is. */
export function parseDistanceIn(text: string, { scale }: Readout, limits: Limits = {}): Result<number> {
  return HEXES.test(text) ? inHexes(text, hexKm(scale), parseDistance, limits) : parseDistance(text, limits)
}
