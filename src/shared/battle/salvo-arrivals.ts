// B2, B13 and G17: salvos arriving, and the weapons that try to stop them.
import type { Weapon } from '../design/batteries'
import { sectionOf } from '../design/slots'
import type { Vector } from '../vector'
import { intercept, interceptRatings } from '../gunnery/interception'
import { spansPast } from '../gunnery/packs'
import type { Aim, Landed } from '../gunnery/to-hit'
import { failure, success, type Result } from '../result'
import { required } from '../required'
import { isFighting, type Battle, type Salvo } from './battle'
import { hitUnit } from './unit-hits'
import { newWorking, NO_WORKING, type BattleDraft, type Refusal } from './draft'
import { countAssigned, rollAttack, useWeapons } from './fire-phase'
import { between } from './geometry/space'
import type { OrderOf } from './orders'
import { shipAt, statsInFirePhase, unitOf, type Scene } from './scene'
import { bears, readyOf } from './shots'
import { aspectTo, measure } from './range-and-aspect'

export interface Defender {
  readonly ship: number
  readonly weapon: Weapon
  readonly count: number
}

/** The unused weapons of the target, and of its flight, that can intercept: the best first. */
export function defendersOf(scene: Scene, target: number): Defender[] {
  const defenders: Defender[] = []
  for (const ship of unitOf(scene, shipAt(scene, target))) {
    for (const mounted of statsInFirePhase(scene, ship).weapons) {
      const count = mounted.weapon.interceptRating > 0 ? readyOf(ship, mounted) : 0
      if (count > 0) defenders.push({ ship: ship.id, weapon: mounted.weapon, count })
    }
  }
  return defenders.sort((a, b) => b.weapon.interceptRating - a.weapon.interceptRating)
}

/** One for each weapon, in the order of rolling, as `interceptionOdds` takes them. */
export function ratingsOf(defenders: readonly Defender[]): number[] {
  return interceptRatings(
    defenders.map(({ weapon: { interceptRating }, count }) => ({ interceptRating, count })),
  )
}

/** Where to draw it: it closes on its target evenly, and is half way on after half of its rounds. */
export function positionOfSalvo(battle: Battle, { origin, target, launched, firing }: Salvo): Vector {
  const rounds = spansPast(firing.flightSeconds, battle.setup.scale.roundSeconds) + 1
  return between(origin, shipAt(battle, target).motion.position, (battle.round - launched + 0.5) / rounds)
}

/** B13 */
function aimOnArrival(scene: Scene, { aim, guidedBy, ship: id, target }: Salvo): Aim {
  if (guidedBy === null || aim.method === 'automatic') return aim
  const ship = shipAt(scene, id)
  const mounted = statsInFirePhase(scene, ship).weapons.find(({ weapon }) => weapon.id === guidedBy)
  const isGuided = isFighting(ship) && mounted && bears(mounted, measure(scene, ship, shipAt(scene, target)))
  return isGuided ? aim : { ...aim, sensorBonus: 0 }
}

function stopSome(
  draft: BattleDraft,
  target: number,
  landed: Landed,
  defenders: readonly Defender[],
): Landed {
  const working = newWorking(draft)
  const incoming = landed.full + landed.half
  draft.dice.setSubject?.({ ship: target, isForFlight: true })
  const { stopped, through, used } = intercept(ratingsOf(defenders), landed, draft.dice, working)
  let left = used
  for (const { ship, weapon, count } of defenders) {
    if (left > 0) useWeapons(draft, ship, weapon, Math.min(count, left))
    left -= count
  }
  draft.events.push({ kind: 'interception', target, incoming, stopped, working: working ?? NO_WORKING })
  return through
}

function land(draft: BattleDraft, salvo: Salvo, hits: Landed, defenders: readonly Defender[]): void {
  const { ship, target, weapon, firing, approach, byFlight } = salvo
  const landed = defenders.length > 0 ? stopSome(draft, target, hits, defenders) : hits
  const aspect =
    'aspect' in approach ? approach.aspect : aspectTo(draft, shipAt(draft, target), approach.bearing)
  const mark = salvo.called
  const called = mark === 'radiators' || (mark && sectionOf(mark) === aspect.section) ? mark : null
  hitUnit(
    draft,
    target,
    {
      ship,
      weapon,
      attack: firing.attack,
      hitsEach: firing.hits,
      aspect,
      called,
      byFlight,
      interceptable: firing.interceptable,
    },
    landed,
  )
}

export function beginArrivals(draft: BattleDraft): void {
  const { salvos, round } = draft
  draft.arriving = salvos.filter(({ lands }) => lands <= round)
  draft.salvos = salvos.filter(({ lands }) => lands > round)
}

/** Lands this round's salvos in turn. If it may ask, it stops at the first that a player wants a say in. */
export function landArrivals(draft: BattleDraft, mayAsk: boolean): void {
  const { arriving } = draft
  for (const [index, salvo] of arriving.entries()) {
    const target = shipAt(draft, salvo.target)
    if (!isFighting(target)) continue
    const hits = salvo.hits ?? rollAttack(draft, salvo, aimOnArrival(draft, salvo))
    const defenders =
      salvo.firing.interceptable && hits.full + hits.half > 0 ? defendersOf(draft, target.id) : []
    if (mayAsk && defenders.length > 0 && draft.sides[target.side]?.assignsInterception) {
      draft.arriving = [{ ...salvo, hits }, ...arriving.slice(index + 1)]
      return
    }
    land(draft, salvo, hits, defenders)
  }
  draft.arriving = []
}

function chosen(free: readonly Defender[], { weapons }: OrderOf<'intercept'>): Result<readonly Defender[]> {
  if (!weapons) return success(free)
  const picked: Defender[] = []
  for (const assigned of weapons) {
    const isIt = ({ ship, weapon }: Defender): boolean =>
      ship === assigned.ship && weapon.id === assigned.weapon
    const defender = free.find(isIt)
    if (!defender || picked.some(isIt))
      return failure(
        'cannot-intercept',
        'Only the target’s own unused weapons that can intercept, or its flight’s, may do so, once each.',
      )
    const count = countAssigned(assigned, defender.weapon, defender.count)
    if (!count.ok) return count
    picked.push({ ...defender, count: count.value })
  }
  return success(picked)
}

export function answerSalvo(draft: BattleDraft, order: OrderOf<'intercept'>): Refusal {
  const salvo = required(draft.arriving[0])
  const defenders = chosen(defendersOf(draft, salvo.target), order)
  if (!defenders.ok) return defenders
  draft.arriving = draft.arriving.slice(1)
  land(draft, salvo, required(salvo.hits ?? undefined), defenders.value)
  return undefined
}
