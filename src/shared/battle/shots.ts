// What bears on a target, and why the rest does not.
import type { Weapon } from '../design/batteries'
import { callableMarks } from '../ship/damage/apply-hits'
import { weaponsLoaded, type ReadyWeapon } from '../ship/current-stats'
import { firingOf, type Armament, type Engagement, type Firing } from '../gunnery/firing'
import { ARC_NAMES, isMissile } from '../gunnery/weapons'
import { failure, success, type Failure, type Result } from '../result'
import { mapped } from '../mapped'
import { required } from '../required'
import type { ToHitMethod } from '../rules/options'
import { ARCS, isOffensive } from '../rules/weapon'
import { inSentence } from '../words'
import type { Combatant } from './battle'
import { missionFault } from './missions'
import type { Aiming } from './orders'
import {
  enemyInAction,
  figuresAt,
  inAction,
  isSurprised,
  shipAt,
  statsInFirePhase,
  type Scene,
} from './scene'
import { isSeenBy } from './sensors'
import { weightOf } from './shot-weight'
import { measure, measurePass, NEEDS_SIGHTING, typedSight, type Sight } from './range-and-aspect'

export interface BattleShot {
  readonly sight: Sight
  readonly firing: Firing
}

export interface WeaponShot {
  readonly weapon: Weapon
  /** The weapons of the group that can still fire this round. */
  readonly ready: number
  readonly shot: Result<BattleShot>
}

// Made once, since a simulated battle asks of every weapon in every round.
const OUTAGES = {
  disabled: failure('disabled', 'Its battery is disabled.'),
  destroyed: failure('destroyed', 'Its battery is destroyed.'),
  unpowered: failure('unpowered', 'Its battery has no power.'),
  empty: failure('empty', 'It has no shots left.'),
}
const OUT_OF_ARC = new Map(
  ARCS.map((arc) => [
    arc,
    failure('out-of-arc', `The target is in the ${inSentence(ARC_NAMES[arc])} arc, which it does not cover.`),
  ]),
)
const FIRED = failure('fired', 'It has fired this round.')
const HELPLESS = failure('silenced', 'The crew is helpless under this round’s thrust.')
const SURPRISED = failure('silenced', 'The ship is surprised, and cannot fire until the second round.')
const UNSEEN = failure('unseen', 'No ship of this side can see the target.')
const NO_PASS = failure('no-pass', 'The two did not pass each other this round.')
const LAUNCHES_AT_END = failure('no-pass', 'A missile is launched from where its ship ends the round.')
const NOT_CALLABLE = failure(
  'not-callable',
  'A shot can be called only on a system outside the core, in the section facing the attacker, or on exposed radiators that still work.',
)

/** Why a ship that is silenced cannot fire. */
export function silenceOf(scene: Scene, ship: Combatant): Failure {
  return isSurprised(scene, ship) ? SURPRISED : HELPLESS
}

export function readyOf({ fired, isSilenced }: Combatant, mounted: ReadyWeapon): number {
  return mounted.outage || isSilenced
    ? 0
    : Math.max(weaponsLoaded(mounted) - (fired[mounted.weapon.id] ?? 0), 0)
}

/** Whether it has a weapon left to attack with this round. */
export function canFire(scene: Scene, ship: Combatant): boolean {
  return statsInFirePhase(scene, ship).weapons.some(
    (mounted) => isOffensive(mounted.weapon.type) && readyOf(ship, mounted) > 0,
  )
}

export function bears({ arcs }: ReadyWeapon, sight: Sight): boolean {
  return !sight.arcs || sight.arcs.some((arc) => arcs.includes(arc))
}

function engagementOf(
  scene: Scene,
  target: Combatant,
  sight: Sight,
  method: ToHitMethod = scene.setup.toHit,
): Engagement {
  return {
    rangeKm: sight.rangeKm,
    closingKms: sight.closingKms,
    target: {
      sm: figuresAt(scene, target.id).design.sm,
      accelerationG: statsInFirePhase(scene, target).accelerationG,
    },
    sideOn: sight.aspect.section === 'centre',
    method,
  }
}

function firingIn({ context }: Scene, armament: Armament, engagement: Engagement): Result<Firing> {
  return firingOf(armament, engagement, context.rules, context.edition.missileThrust)
}

/** Arcs aside. */
export function shotWith(
  scene: Scene,
  armament: Armament,
  target: Combatant,
  sight: Sight,
  { called }: Aiming,
): Result<BattleShot> {
  if (sight.blockedBy !== null) return failure('blocked', `${sight.blockedBy} is in the way.`)
  if (called) {
    const callable = callableMarks(
      figuresAt(scene, target.id),
      target.opening ?? target.condition,
      sight.aspect.section,
    )
    if (!callable.some(({ mark }) => mark === called)) return NOT_CALLABLE
  }
  const firing = firingIn(scene, armament, engagementOf(scene, target, sight))
  return firing.ok ? success({ sight, firing: firing.value }) : firing
}

/** What keeps a side from firing on this target, whatever the weapon. */
export function targetFault(
  scene: Scene,
  side: number,
  id: number,
  { sighting, called, modifier = 0 }: Aiming,
): Failure | undefined {
  const target = enemyInAction(scene, side, id)
  if (!target.ok) return target
  if (!Number.isInteger(modifier) || Math.abs(modifier) > 100)
    return failure('invalid', 'The modifier must be a whole number from −100 to 100.')
  if (called && target.value.flight) return failure('not-callable', 'A shot cannot be called on a flight.')
  if (sighting) return undefined
  if (scene.setup.mapless) return NEEDS_SIGHTING
  // B18: under brackets a natural 20 hits what cannot be seen.
  return scene.setup.toHit === 'brackets' || isSeenBy(scene, side, target.value) ? undefined : UNSEEN
}

/** The places from which a ship may fire on a target: where it ended the round, the closest of a pass, or both. */
export function sightsOf(scene: Scene, id: number, targetId: number, aiming: Aiming): Result<Sight[]> {
  const found = inAction(scene, id)
  if (!found.ok) return found
  const ship = found.value
  const fault =
    targetFault(scene, ship.side, targetId, aiming) ?? missionFault(scene, ship, shipAt(scene, targetId))
  if (fault) return fault
  if (aiming.sighting) {
    const typed = typedSight(scene, aiming.sighting)
    return typed.ok ? success([typed.value]) : typed
  }
  const target = shipAt(scene, targetId)
  const pass = aiming.at !== 'end' && scene.phase === 'fire' ? measurePass(scene, ship, target) : null
  if (aiming.at === 'pass') return pass ? success([pass]) : NO_PASS
  const end = measure(scene, ship, target)
  return success(pass ? [end, pass] : [end])
}

/** The best of the shots from these places, or why there is none from the first. */
export function bestShot(
  scene: Scene,
  target: Combatant,
  shots: readonly Result<BattleShot>[],
): Result<BattleShot> {
  return shots.reduce((best, next) =>
    next.ok && (!best.ok || weightOf(scene, target, next.value) > weightOf(scene, target, best.value))
      ? next
      : best,
  )
}

function shotOf(
  scene: Scene,
  mounted: ReadyWeapon,
  target: Combatant,
  sight: Sight,
  aiming: Aiming,
): Result<BattleShot> {
  const { weapon } = mounted
  if (sight.isPass && isMissile(weapon)) return LAUNCHES_AT_END
  if (isOffensive(weapon.type) && !bears(mounted, sight))
    return required(OUT_OF_ARC.get(required(sight.arcs?.[0])))
  return shotWith(scene, { weapon, round: aiming.round }, target, sight, aiming)
}

/** One group's best shot from the places that `sightsOf` gives. */
export function weaponShotAt(
  scene: Scene,
  ship: Combatant,
  mounted: ReadyWeapon,
  target: Combatant,
  sights: readonly Sight[],
  aiming: Aiming,
): WeaponShot {
  const { weapon, outage } = mounted
  const ready = readyOf(ship, mounted)
  if (ready === 0)
    return {
      weapon,
      ready,
      shot: outage ? OUTAGES[outage] : ship.isSilenced ? silenceOf(scene, ship) : FIRED,
    }
  const shots = mapped(sights, (sight) => shotOf(scene, mounted, target, sight, aiming))
  return { weapon, ready, shot: bestShot(scene, target, shots) }
}

/** Each of the ship's weapon groups. A failure is a reason that holds for all of them. */
export function shotsAt(
  scene: Scene,
  id: number,
  targetId: number,
  aiming: Aiming = {},
): Result<WeaponShot[]> {
  const sights = sightsOf(scene, id, targetId, aiming)
  if (!sights.ok) return sights
  const [ship, target] = [shipAt(scene, id), shipAt(scene, targetId)]
  const { weapons } = statsInFirePhase(scene, ship)
  return success(weapons.map((mounted) => weaponShotAt(scene, ship, mounted, target, sights.value, aiming)))
}

/** Whether any working weapon has the range, wherever it points. Brackets, which have no last one, do not count. */
export function isInRange(scene: Scene, ship: Combatant, target: Combatant, sight: Sight): boolean {
  const engagement = engagementOf(scene, target, sight, 'automatic')
  return statsInFirePhase(scene, ship).weapons.some(
    ({ weapon, outage }) => !outage && firingIn(scene, { weapon }, engagement).ok,
  )
}
