// A side's fire for one round: each weapon on a target that it can hurt and that is not already done for.
import { mapped } from '../mapped'
import { isFighting, type Combatant } from '../battle/battle'
import { distance } from '../battle/geometry/space'
import { isPrize } from '../battle/objectives'
import type { Aiming, Assigned, Order } from '../battle/orders'
import { enemiesOf, figuresAt, isWrecked, statsInFirePhase, type Scene } from '../battle/scene'
import { isSeenBy } from '../battle/sensors'
import { weightOn } from '../battle/shot-weight'
import { canFire, readyOf, sightsOf, weaponShotAt, type BattleShot } from '../battle/shots'
import { aspectTo } from '../battle/range-and-aspect'
import type { Weapon } from '../design/batteries'
import { interceptionOdds } from '../gunnery/interception'
import type { ReadyWeapon } from '../ship/current-stats'
import { radiatorWeight } from '../ship/damage/radiators'
import { fugitivesGivenUp } from './breaking-off'
import { promise, promisedOf, wantedBy, type Promised } from './promised-damage'
import { bombOrders, packOrder } from './pack-plan'
import { armsOn, ramWeightOn, weightOfShot } from './weapon-effectiveness'
import { isOffensive } from '../rules/weapon'

/** How many targets a captain weighs in a round, which keeps a large battle's cost in step with its size. */
const MOST_TARGETS = 4
const URGENCY = { prize: 8, fleeing: 1 / 4 }
const PLAIN_AIM: Aiming = {}

interface Incoming {
  readonly shots: number
  /** Of the worst of them. */
  readonly weight: number
}

/** What stopping an enemy is worth: its own price, or that of the ship which it is out to ram. */
function stakeIn(scene: Scene, ship: Combatant, enemy: Combatant): number {
  const priceOf = (id: number): number => figuresAt(scene, id).cost.value
  if (enemy.ramming) return Math.max(priceOf(enemy.id), priceOf(enemy.ramming.target))
  const threat = Math.min(ramWeightOn(scene, enemy, ship) / figuresAt(scene, ship.id).hp.value, 1)
  return Math.max(priceOf(enemy.id), (threat * priceOf(ship.id)) / 2)
}

/** Those that it can hurt most for their worth come first, and of those the near and the damaged. */
function targetsFor(
  scene: Scene,
  ship: Combatant,
  seen: readonly Combatant[],
  promised: Promised,
): Combatant[] {
  const ranked = mapped(seen, (enemy) => {
    const rangeKm = distance(ship.motion.position, enemy.motion.position) * scene.context.hexKm
    const { hp } = figuresAt(scene, enemy.id)
    let punch = 0
    for (const arm of armsOn(scene, ship, enemy)) punch += arm.punch / (1 + rangeKm / arm.reachKm) ** 2
    const wanted = wantedBy(scene, enemy, promised)
    const urgency = isPrize(scene, ship.side, enemy) ? URGENCY.prize : enemy.fleeing ? URGENCY.fleeing : 1
    const worth = stakeIn(scene, ship, enemy) * Math.min(punch / Math.max(wanted, hp.value), 1) * urgency
    return { enemy, rangeKm, worth: wanted > 0 ? worth : worth / 1000 }
  })
  ranked.sort((a, b) => b.worth - a.worth || a.rangeKm - b.rangeKm)
  return mapped(ranked.slice(0, MOST_TARGETS), ({ enemy }) => enemy)
}

/** G17: what will land on it this round, and could be stopped. */
function incomingAt(scene: Scene, ship: Combatant): Incoming {
  let [shots, weight] = [0, 0]
  for (const { target, lands, firing, approach, shots: count } of scene.salvos) {
    if (target !== ship.id || lands > scene.round || !firing.interceptable) continue
    const aspect = 'aspect' in approach ? approach.aspect : aspectTo(scene, ship, approach.bearing)
    shots += count
    weight = Math.max(weight, weightOn(figuresAt(scene, ship.id), ship.condition, aspect, firing))
  }
  return { shots, weight }
}

/** Weapons are held back when each would save more by intercepting than it would do by firing. */
function heldBack({ interceptRating }: Weapon, weight: number, incoming: Incoming): number {
  if (interceptRating === 0 || incoming.weight === 0) return 0
  const { meanStopped } = interceptionOdds([interceptRating], 1)
  return meanStopped * incoming.weight > weight ? Math.ceil(incoming.shots / meanStopped) : 0
}

/** G18. A shot cannot be called on a flight. */
function weightOnRadiators(
  scene: Scene,
  { id, flight, condition }: Combatant,
  { sight, firing }: BattleShot,
): number {
  return flight ? 0 : radiatorWeight(figuresAt(scene, id), condition, sight.aspect.section, firing.attack)
}

/** A weapon group, with how many of its weapons have yet to be given a target or held back. */
interface Unassigned {
  readonly mounted: ReadyWeapon
  free: number
}

/** One ship's guns, as its targets are gone through in order. */
interface Gunners {
  readonly ship: Combatant
  readonly groups: readonly Unassigned[]
  readonly incoming: Incoming
  readonly promised: Promised
}

function ordersAgainst(
  scene: Scene,
  { ship, groups, incoming, promised }: Gunners,
  target: Combatant,
  isLast: boolean,
): Order[] {
  const sights = sightsOf(scene, ship.id, target.id, PLAIN_AIM)
  if (!sights.ok) return []
  const [atHull, atRadiators]: [Assigned[], Assigned[]] = [[], []]
  for (const group of groups) {
    if (group.free <= 0) continue
    const { weapon, shot } = weaponShotAt(scene, ship, group.mounted, target, sights.value, PLAIN_AIM)
    if (!shot.ok) continue
    const [onHull, onRadiators] = [
      weightOfShot(scene, ship, target, shot.value),
      weightOnRadiators(scene, target, shot.value),
    ]
    const weight = weapon.rateOfFire * Math.max(onHull, onRadiators)
    if (weight === 0) continue
    const spare = group.free - heldBack(weapon, weight, incoming)
    // Shots are saved for another day, but a beam with no other target has nothing to lose.
    const count =
      isLast && weapon.shots === null
        ? spare
        : Math.min(spare, Math.ceil(wantedBy(scene, target, promised) / weight))
    if (count <= 0) continue
    const assigned = onRadiators > onHull ? atRadiators : atHull
    assigned.push({ weapon: weapon.id, count })
    promise(promised, target.id, count * weight)
    group.free -= count
  }
  const orders: Order[] = []
  if (atHull.length > 0) orders.push({ kind: 'fire', ship: ship.id, target: target.id, weapons: atHull })
  if (atRadiators.length > 0)
    orders.push({ kind: 'fire', ship: ship.id, target: target.id, weapons: atRadiators, called: 'radiators' })
  return orders
}

function gunOrders(
  scene: Scene,
  ship: Combatant,
  targets: readonly Combatant[],
  promised: Promised,
): Order[] {
  const groups = mapped(statsInFirePhase(scene, ship).weapons, (mounted) => ({
    mounted,
    free: isOffensive(mounted.weapon.type) ? readyOf(ship, mounted) : 0,
  }))
  const gunners = { ship, groups, incoming: incomingAt(scene, ship), promised }
  const orders: Order[] = []
  for (const target of targets)
    if (groups.some(({ free }) => free > 0))
      orders.push(...ordersAgainst(scene, gunners, target, target === targets.at(-1)))
  return orders
}

export function firePlanOf(scene: Scene, side: number): Order[] {
  // A shot at one of these would only keep it in the battle.
  const spared = fugitivesGivenUp(scene, side)
  const living = enemiesOf(scene, side).filter((enemy) => !isWrecked(scene, enemy) && !spared.includes(enemy))
  // One craft stands for its flight.
  const seen = living.filter(
    (enemy) =>
      (!enemy.flight || living.find(({ id }) => enemy.flight?.includes(id)) === enemy) &&
      isSeenBy(scene, side, enemy),
  )
  const promised = promisedOf(scene)
  const orders = bombOrders(scene, side, seen, promised)
  for (const ship of scene.ships) {
    if (ship.side !== side || !isFighting(ship)) continue
    const hasGuns = canFire(scene, ship)
    if (!hasGuns && !statsInFirePhase(scene, ship).packsLeft.some(Boolean)) continue
    const targets = targetsFor(scene, ship, seen, promised)
    if (hasGuns) orders.push(...gunOrders(scene, ship, targets, promised))
    orders.push(...packOrder(scene, ship, targets))
  }
  return orders
}
