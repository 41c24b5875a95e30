// Figures that may be of any size, kept short enough to read.
import { KM_PER } from './units'
import { formatNumber } from './words'

const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹'
const WRITTEN_OUT = { least: 1e-6, most: 1e10 }

/** As `formatNumber`, until that would be a string of zeros: 2.25 × 10²². */
export function formatAnySize(value: number): string {
  const size = Math.abs(value)
  if (size === 0 || (size >= WRITTEN_OUT.least && size < WRITTEN_OUT.most)) return formatNumber(value)
  const [digits, power] = value.toExponential(2).split('e')
  const raised = String(Number(power)).replace(/./g, (digit) => RAISED[Number(digit)] ?? '⁻')
  return `${formatNumber(Number(digits))} × 10${raised}`
}

export interface DistanceUnit {
  readonly name: string
  readonly km: number
}

export function distanceUnitFor(km: number): DistanceUnit {
  if (km >= 0.1 * KM_PER.ly) return { name: 'ly', km: KM_PER.ly }
  return km >= 0.05 * KM_PER.au ? { name: 'AU', km: KM_PER.au } : { name: 'km', km: 1 }
}

/** A distance flown, in km, AU or light years as its size suits. */
export function formatDistance(km: number): string {
  const unit = distanceUnitFor(Math.abs(km))
  return `${formatAnySize(km / unit.km)} ${unit.name}`
}
