// G1: a weapon's figures, and how players write them.
import type { Weapon } from '../design/batteries'
import { formatDamage, type Damage } from '../dice'
import type { Rules } from '../rules/rules'
import type { Arc, WeaponSize, WeaponType } from '../rules/weapon'
import { toKms } from '../units'
import { countOf, inSentence } from '../words'
import { bandsOf, type Band } from './beams'

type Kind = Pick<Weapon, 'type' | 'size'>

export const ARC_NAMES: Readonly<Record<Arc, string>> = {
  forward: 'Forward',
  aft: 'Aft',
  port: 'Port',
  starboard: 'Starboard',
  high: 'High',
  low: 'Low',
  'zero-port': 'Zero port',
  'zero-starboard': 'Zero starboard',
}

/** A beam's full damage, or a projectile's for each km/s of relative speed. */
export function listedDamage({ type, size }: Kind): Damage {
  const { dice, multiplier } = size[type.kind]
  const scaled = multiplier * (type.damageFactor ?? 1)
  // Under ×1 it is the dice that are cut, as in G2.
  return scaled >= 1
    ? { dice, multiplier: Math.round(scaled) }
    : { dice: Math.max(Math.round(dice * scaled), 1), multiplier: 1 }
}

export function halfRangeOf(type: Extract<WeaponType, { kind: 'beam' }>, size: WeaponSize): number {
  return size.halfRangeKm[type.range] * (type.rangeFactor ?? 1)
}

/** None for a projectile. */
export function beamBands({ type, size }: Kind): Band[] {
  if (type.kind !== 'beam') return []
  return bandsOf(listedDamage({ type, size }), halfRangeOf(type, size))
}

/** G5 and B13: a projectile with no unguided round steers itself. */
export function isMissile({ type }: Pick<Weapon, 'type'>): boolean {
  return type.kind === 'projectile' && !type.rounds.includes('unguided')
}

/** None for a beam. */
export function launchKms({ type }: Kind): number | null {
  return type.kind === 'projectile' ? toKms(type.launch) : null
}

/** "3d×20(5)" or "3d×6×RV" */
export function describeDamage(weapon: Kind, damage = listedDamage(weapon)): string {
  const { kind, divisor } = weapon.type
  return `${formatDamage(damage)}${kind === 'projectile' ? '×RV' : ''}${divisor > 1 ? `(${divisor})` : ''}`
}

/** "30 MJ" or "16 cm" */
export function calibreOf({ type, size }: Kind, { gunnery }: Rules): string {
  if (type.kind === 'beam') return size.beamEnergy
  return `${Math.min(size.gunCm * type.calibreFactor, gunnery.largestCalibreCm)} cm`
}

/** "24 lasers" */
export function describeWeapon({ type, count }: Weapon): string {
  return countOf(count, type)
}

export function describeArcs(arcs: readonly Arc[]): string {
  return arcs.length === 0 ? 'no arc' : arcs.map((arc) => inSentence(ARC_NAMES[arc])).join(', ')
}
