// B2: the fire phase. A steady beam is resolved at once, and anything else, pulses included, becomes a salvo.
import type { Weapon } from '../design/batteries'
import { withShotsFired } from '../ship/condition'
import { shotsFrom, shotsLeftIn } from '../ship/current-stats'
import { spansPast } from '../gunnery/packs'
import { rollToHit, type Aim, type Landed } from '../gunnery/to-hit'
import { describeRuling, describeWeapon, isMissile } from '../gunnery/weapons'
import { failure, success, type Result } from '../result'
import { counted } from '../words'
import type { Combatant, Salvo } from './battle'
import { hitUnit } from './unit-hits'
import { edit, newWorking, NO_WORKING, type BattleDraft, type Refusal } from './draft'
import type { FiredBy } from './events'
import type { Aiming, Assigned, OrderOf } from './orders'
import { inAction, shipNameOf, shipAt, statsInFirePhase, unitOf } from './scene'
import { aimOf } from './aim'
import type { Sight } from './range-and-aspect'
import { shotsAt, sightsOf, weaponShotAt, type BattleShot, type WeaponShot } from './shots'
import { asAimed } from './stations'

type Attacking = Pick<Salvo, 'ship' | 'target' | 'weapon' | 'firedBy' | 'shots' | 'firing'>

export function rollAttack(
  draft: BattleDraft,
  { ship, target, weapon, firedBy, shots, firing }: Attacking,
  aim: Aim,
): Landed {
  const { rules, edition } = draft.context
  const working = newWorking(draft)
  working?.push({ kind: 'firing', firing })
  draft.dice.setSubject?.({ ship, attack: { weapon, target }, isForFlight: true })
  const landed = rollToHit(edition.toHitOf(aim, rules), shots, draft.dice, rules, working, aim.gunner)
  draft.events.push({
    kind: 'attack',
    ship,
    target,
    weapon,
    firedBy,
    shots,
    hits: landed.full + landed.half,
    working: working ?? NO_WORKING,
  })
  return landed
}

export interface FiredShot extends Pick<Salvo, 'weapon' | 'firedBy' | 'shots' | 'guidedBy'> {
  readonly shot: BattleShot
  /** The weapon group that fires it. None for a pack. */
  readonly weaponId: string | null
}

/** Sends a shot on its way, whatever fired it. */
export function fireShot(
  draft: BattleDraft,
  ship: Combatant,
  target: Combatant,
  { weapon, firedBy, shots, guidedBy, shot, weaponId }: FiredShot,
  aiming: Aiming,
): void {
  const { sight } = shot
  const firing = asAimed(draft, ship, weaponId, shot.firing)
  const { rangeKm, isPass, bearing, aspect } = sight
  const aim = aimOf(draft, ship, target, shot, weaponId, aiming.modifier)
  const [called, byFlight] = [aiming.called ?? null, ship.flight !== null]
  const lands =
    firing.rvKms === null && !firing.interceptable
      ? null
      : draft.round + spansPast(firing.flightSeconds, draft.setup.scale.roundSeconds)
  draft.events.push({
    kind: 'fire',
    ship: ship.id,
    target: target.id,
    weapon,
    firedBy,
    shots,
    rangeKm,
    isPass,
    lands,
  })
  if (lands === null) {
    const landed = rollAttack(
      draft,
      { ship: ship.id, target: target.id, weapon, firedBy, shots, firing },
      aim,
    )
    return hitUnit(
      draft,
      target.id,
      { ship: ship.id, weapon, attack: firing.attack, hitsEach: 1, aspect, called, byFlight },
      landed,
    )
  }
  const salvo: Salvo = {
    id: ++draft.serial,
    ship: ship.id,
    target: target.id,
    weapon,
    firedBy,
    shots,
    firing,
    aim,
    guidedBy: bearing && !(isPass && lands === draft.round) ? guidedBy : null,
    called,
    byFlight,
    origin: ship.motion.position,
    approach: bearing ? { bearing } : { aspect },
    launched: draft.round,
    lands,
    hits: null,
  }
  draft.salvos = [...draft.salvos, salvo]
}

/** Marks weapons as used for the round, and takes their shots from the magazine. Gives the number that they fire. */
export function useWeapons(draft: BattleDraft, id: number, weapon: Weapon, count: number): number {
  const ship = edit(draft, id)
  const magazine = { rateOfFire: weapon.rateOfFire, shotsLeft: shotsLeftIn(weapon, ship.condition) }
  // A weapon that was loaded when fire opened has a shot, whatever the GM has done to its magazine since.
  const shots = Math.max(shotsFrom(magazine, count), count)
  ship.fired = { ...ship.fired, [weapon.id]: (ship.fired[weapon.id] ?? 0) + count }
  if (weapon.shots !== null) ship.condition = withShotsFired(ship.condition, weapon.id, shots)
  return shots
}

function firedByOf(weapon: Weapon, count: number): FiredBy | undefined {
  const { type, name, plural, rateOfFire, warhead } = weapon
  const isPlain = name === type.name && rateOfFire === 1 && !warhead
  return isPlain ? undefined : { name, plural, count, ruling: describeRuling(weapon) }
}

export function fireGroup(
  draft: BattleDraft,
  id: number,
  target: number,
  weapon: Weapon,
  count: number,
  shot: BattleShot,
  aiming: Aiming,
): void {
  const { type } = weapon
  const isGuided = type.kind === 'projectile' && type.rounds.includes('guided') && aiming.round !== 'unguided'
  const guidedBy = isGuided && !isMissile(weapon) ? weapon.id : null
  const shots = useWeapons(draft, id, weapon, count)
  fireShot(
    draft,
    shipAt(draft, id),
    shipAt(draft, target),
    { weapon: type.id, firedBy: firedByOf(weapon, count), shots, guidedBy, shot, weaponId: weapon.id },
    aiming,
  )
}

/** How many weapons an order asks of a group that has so many ready. */
export function countAssigned({ count }: Assigned, weapon: Weapon, ready: number): Result<number> {
  if (count === undefined) return success(ready)
  if (Number.isInteger(count) && count >= 1 && count <= ready) return success(count)
  return failure(
    'too-many',
    `Of the ${describeWeapon(weapon)}, from 1 to ${counted(ready, 'weapon')} can be used.`,
  )
}

function reasonOf({ weapon, shot }: WeaponShot): string {
  return shot.ok ? '' : ` ${describeWeapon(weapon)}: ${shot.message}`
}

function fireChosen(
  draft: BattleDraft,
  order: OrderOf<'fire'>,
  assigned: Assigned,
  sights: readonly Sight[],
): Refusal {
  const ship = shipAt(draft, order.ship)
  const mounted = statsInFirePhase(draft, ship).weapons.find(({ weapon }) => weapon.id === assigned.weapon)
  if (!mounted) return failure('no-such-weapon', `${shipNameOf(draft, order.ship)} has no such weapon.`)
  const group = weaponShotAt(draft, ship, mounted, shipAt(draft, order.target), sights, order)
  if (!group.shot.ok) return failure(group.shot.code, reasonOf(group).trim())
  const count = countAssigned(assigned, group.weapon, group.ready)
  if (!count.ok) return count
  fireGroup(draft, order.ship, order.target, group.weapon, count.value, group.shot.value, order)
  return undefined
}

function fireAll(draft: BattleDraft, order: OrderOf<'fire'>, ship: Combatant): Refusal {
  let own: readonly WeaponShot[] = []
  for (const { id } of unitOf(draft, ship)) {
    const shots = shotsAt(draft, id, order.target, order)
    if (!shots.ok) return shots
    if (id === ship.id) own = shots.value
    for (const { weapon, ready, shot } of shots.value)
      if (shot.ok) fireGroup(draft, id, order.target, weapon, ready, shot.value, order)
  }
  if (draft.events.length > 0) return undefined
  return failure(
    'nothing-bears',
    `${shipNameOf(draft, ship.id)} has nothing to fire at ${shipNameOf(draft, order.target)}.${own.map(reasonOf).join('')}`,
  )
}

export function fire(draft: BattleDraft, order: OrderOf<'fire'>): Refusal {
  const ship = inAction(draft, order.ship)
  if (!ship.ok) return ship
  if (!order.weapons) return fireAll(draft, order, ship.value)
  if (order.weapons.length === 0) return failure('no-such-weapon', 'Choose a weapon first.')
  const sights = sightsOf(draft, order.ship, order.target, order)
  if (!sights.ok) return sights
  for (const assigned of order.weapons) {
    const refusal = fireChosen(draft, order, assigned, sights.value)
    if (refusal) return refusal
  }
  return undefined
}
