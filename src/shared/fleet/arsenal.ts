// All that a ship can fire, weapons and ordnance alike.
import { describeOrdnance, isPellets } from '../design/ordnance'
import type { Damage } from '../dice'
import type { Armament } from '../gunnery/firing'
import { describeRuling, describeWeapon, placeOf } from '../gunnery/weapons'
import type { Vessel } from './assessed-ships'
import { describeWreck } from './wreck'
import { isOffensive } from '../rules/weapon'
import { weaponsLoaded } from '../ship/current-stats'

/** A weapon group, or a load of ordnance. */
export interface Group {
  readonly id: string
  /** None for ordnance. */
  readonly weaponId: string | null
  readonly type: string
  readonly count: number
  /** How many of them have something left to fire. */
  readonly loaded: number
  /** C16: the shots that each fires in a round, and the most that they have between them. */
  readonly rateOfFire: number
  readonly shotsLeft: number | null
  readonly name: string
  readonly place: string
  readonly armament: Armament
  /** For a projectile, what it does for each km/s, whether or not it has a shot. */
  readonly perKms: Damage | null
  /** C16: what of its effect is left to the GM, if anything. */
  readonly ruling: string
  readonly outage: string | null
}

export function arsenalOf(vessel: Vessel): Group[] {
  const { currentStats } = vessel
  const { design, rules } = vessel.assessment
  const wreck = describeWreck(vessel)
  const weapons = currentStats.weapons.map((ready): Group => {
    const { weapon, shotsLeft, outage } = ready
    return {
      id: weapon.id,
      weaponId: weapon.id,
      type: weapon.type.id,
      count: weapon.count,
      loaded: weaponsLoaded(ready),
      rateOfFire: weapon.rateOfFire,
      shotsLeft,
      name: describeWeapon(weapon),
      place: placeOf(weapon),
      armament: { weapon },
      perKms: weapon.launchKms === null ? null : weapon.damage,
      ruling: describeRuling(weapon),
      // Which weapons get the power is the crew's choice.
      outage: wreck ?? (outage === 'unpowered' ? null : outage),
    }
  })
  const packs = design.ordnance.map((pack, index) => ({
    id: `ordnance/${index}`,
    weaponId: null,
    type: pack.type,
    count: pack.count,
    loaded: currentStats.packsLeft[index] ?? 0,
    rateOfFire: 1,
    shotsLeft: currentStats.packsLeft[index] ?? 0,
    name: describeOrdnance(pack, rules),
    place: 'Ordnance',
    armament: { pack },
    perKms: isPellets(pack, rules) ? rules.gunnery.pellets.damage : null,
    ruling: '',
    outage: wreck ?? (currentStats.packsLeft[index] ? null : 'empty'),
  }))
  return [...weapons, ...packs]
}

/** Without what cannot attack, such as an interceptor. */
export function offensiveGroups(vessel: Vessel): Group[] {
  return arsenalOf(vessel).filter(({ armament }) => 'pack' in armament || isOffensive(armament.weapon.type))
}
