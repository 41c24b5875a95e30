// All that a ship can fire, weapons and ordnance alike.
import { describeOrdnance } from '../design/ordnance'
import { slotName } from '../design/slots'
import type { Damage } from '../dice'
import type { Armament } from '../gunnery/firing'
import { describeWeapon, listedDamage } from '../gunnery/weapons'
import type { Vessel } from './assessed-ships'
import { describeWreck } from './wreck'

/** A weapon group, or a load of ordnance. */
export interface Group {
  readonly id: string
  readonly type: string
  readonly count: number
  /** How many of them have something left to fire. */
  readonly loaded: number
  readonly name: string
  readonly place: string
  readonly armament: Armament
  /** For a projectile, what it does for each km/s, whether or not it has a shot. */
  readonly perKms: Damage | null
  readonly outage: string | null
}

export function arsenalOf(vessel: Vessel): Group[] {
  const { currentStats } = vessel
  const { design, rules } = vessel.assessment
  const wreck = describeWreck(vessel)
  const weapons = currentStats.weapons.map(({ weapon, shotsLeft, outage }) => ({
    id: weapon.id,
    type: weapon.type.id,
    count: weapon.count,
    loaded: Math.min(weapon.count, shotsLeft ?? Infinity),
    name: describeWeapon(weapon),
    place: slotName(weapon.slot),
    armament: { weapon },
    perKms: weapon.type.kind === 'projectile' ? listedDamage(weapon) : null,
    // Which weapons get the power is the crew's choice.
    outage: wreck ?? (outage === 'unpowered' ? null : outage),
  }))
  const packs = design.ordnance.map((pack, index) => ({
    id: `ordnance/${index}`,
    type: pack.type,
    count: pack.count,
    loaded: currentStats.packsLeft[index] ?? 0,
    name: describeOrdnance(pack, rules),
    place: 'Ordnance',
    armament: { pack },
    perKms: pack.type === 'kkmp' ? rules.gunnery.pellets.damage : null,
    outage: wreck ?? (currentStats.packsLeft[index] ? null : 'empty'),
  }))
  return [...weapons, ...packs]
}

/** Without the interceptors, which shoot only at incoming fire. */
export function offensiveGroups(vessel: Vessel): Group[] {
  return arsenalOf(vessel).filter(({ armament }) => 'pack' in armament || !armament.weapon.type.defensive)
}
