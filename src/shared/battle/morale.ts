// B16 and B1: breaking, fleeing and surrender.
import { roleTraitsOf } from '../design/roles'
import { mapped } from '../mapped'
import { failure } from '../result'
import { required } from '../required'
import { isFighting, isLeft, type Combatant } from './battle'
import { change, retire, type BattleDraft, type Refusal } from './draft'
import { leaveFlight } from './flights'
import type { OrderOf } from './orders'
import { allInAction, enemiesOf, figuresAt, shipNameOf, shipAt, statsNow, unitOf, type Scene } from './scene'
import { isSeenBy } from './sensors'
import { isInRange } from './shots'
import { measure } from './range-and-aspect'

/** The share of these ships' cost that this battle has taken. One that is lost outright counts in full. */
export function lostShare(scene: Scene, ships: readonly Combatant[]): number {
  let [lost, whole] = [0, 0]
  for (const ship of ships) {
    const { cost, hp } = figuresAt(scene, ship.id)
    const hpGone = ship.condition.hpLost - required(scene.setup.ships[ship.id]).condition.hpLost
    lost +=
      cost.value * (isLeft(ship) || ship.fate === 'fled' ? Math.min(Math.max(hpGone / hp.value, 0), 1) : 1)
    whole += cost.value
  }
  return whole === 0 ? 0 : lost / whole
}

function isLosing(scene: Scene, side: number): boolean {
  const shareOf = (isOurs: boolean): number =>
    lostShare(
      scene,
      scene.ships.filter((ship) => (ship.side === side) === isOurs),
    )
  return shareOf(true) > shareOf(false) + 1e-12
}

/** Flights and carried craft count only on a side that has nothing else. */
function isUnderHalf({ ships, setup }: Scene, side: number): boolean {
  const all = ships.filter((ship) => ship.side === side)
  const proper = all.filter(({ id }) => setup.ships[id]?.flight === null && setup.ships[id].carrier === null)
  const counted = proper.length > 0 ? proper : all
  return counted.filter(isLeft).length < counted.length / 2
}

function startFleeing(draft: BattleDraft, id: number): void {
  change(draft, id, { fleeing: true, mission: null })
  draft.events.push({ kind: 'flee', ship: id })
}

function check(draft: BattleDraft, id: number, trigger: 'section' | 'half', underHalf: boolean): void {
  const ship = shipAt(draft, id)
  if (!isFighting(ship) || ship.fleeing || !roleTraitsOf(figuresAt(draft, id).design).crewed) return
  const { holdsAt, underHalfPenalty } = draft.context.rules.battle.morale
  const { sectionsLost, drive } = statsNow(draft, ship)
  const needed = holdsAt - sectionsLost.length - (underHalf ? underHalfPenalty : 0)
  draft.dice.setSubject?.({ ship: id })
  draft.dice.noteNext?.({ needs: `${needed} or less` })
  const roll = draft.dice.roll(1, 10, 'Morale')
  draft.events.push({ kind: 'morale', ship: id, trigger, roll, needed })
  if (roll <= needed) return
  if (!drive) return retire(draft, id, 'captured', 'morale')
  leaveFlight(draft, id)
  startFleeing(draft, id)
}

/** Every side is weighed before any rolls, so that one side's rout does not steady another. */
export function checkMorale(draft: BattleDraft): void {
  if (!draft.context.rules.options.morale) return
  const newSections = mapped(draft.ships, (ship) =>
    isFighting(ship) ? statsNow(draft, ship).sectionsLost.length - ship.sectionsRolled : 0,
  )
  const moods = draft.sides.map(({ shaken }, side) => {
    const underHalf = isUnderHalf(draft, side)
    const hasCause =
      (underHalf && !shaken) || newSections.some((count, id) => count > 0 && shipAt(draft, id).side === side)
    const checks = hasCause && isLosing(draft, side)
    return { underHalf, checks, shakes: checks && underHalf && !shaken }
  })
  for (const { id, side, sectionsRolled } of draft.ships) {
    const { underHalf, checks, shakes } = required(moods[side])
    const sections = required(newSections[id])
    if (sections !== 0) change(draft, id, { sectionsRolled: sectionsRolled + sections })
    for (let section = 0; checks && section < sections; section++) check(draft, id, 'section', underHalf)
    if (shakes) check(draft, id, 'half', true)
  }
  if (moods.some(({ shakes }) => shakes))
    draft.sides = draft.sides.map((state, side) => (moods[side]?.shakes ? { ...state, shaken: true } : state))
}

/** B1: a salvo is flying at it, or it is about to blow up. */
export function isInDanger({ salvos }: Scene, { id, explodesAfter }: Combatant): boolean {
  return explodesAfter !== null || salvos.some(({ target }) => target === id)
}

/** One that can no longer thrust, with an enemy in range and gaining, gives up. */
function endOfFlight(scene: Scene, ship: Combatant): 'fled' | 'captured' | null {
  const enemies = enemiesOf(scene, ship.side)
  let isAway = enemies.length > 0 && !isInDanger(scene, ship)
  const canRun = statsNow(scene, ship).drive !== null
  for (const enemy of enemies) {
    if (!isAway && canRun) return null
    const sight = measure(scene, enemy, ship)
    const isExposed = isInRange(scene, enemy, ship, sight) && isSeenBy(scene, enemy.side, ship)
    if (!canRun && isExposed && sight.closingKms >= 0 && !enemy.fleeing) return 'captured'
    if (isExposed || sight.closingKms >= 0) isAway = false
  }
  return isAway ? 'fled' : null
}

/** All are judged before any leaves. Without a map it is for the GM to say. */
export function judgeEscapes(draft: BattleDraft): void {
  if (draft.setup.mapless) return
  const ends = draft.ships
    .filter((ship) => ship.fleeing && isFighting(ship))
    .map((ship) => ({ id: ship.id, fate: endOfFlight(draft, ship) }))
  for (const { id, fate } of ends) if (fate) retire(draft, id, fate, fate === 'fled' ? 'escape' : 'adrift')
}

export function flee(draft: BattleDraft, order: OrderOf<'flee'>): Refusal {
  const ships = allInAction(draft, order.ships)
  if (!ships.ok) return ships
  for (const { id, fleeing } of new Set(ships.value.flatMap((ship) => unitOf(draft, ship))))
    if (!fleeing) startFleeing(draft, id)
  return undefined
}

export function letGo(draft: BattleDraft, order: OrderOf<'let-go'>): Refusal {
  const ships = allInAction(draft, order.ships)
  if (!ships.ok) return ships
  for (const ship of new Set(ships.value.flatMap((each) => unitOf(draft, each)))) {
    const name = shipNameOf(draft, ship.id)
    if (!ship.fleeing) return failure('not-fleeing', `${name} is not fleeing.`)
    if (isInDanger(draft, ship))
      return failure('in-danger', `${name} has shots still flying at it, or is about to blow up.`)
    retire(draft, ship.id, 'fled', 'let-go')
  }
  return undefined
}

export function surrender(draft: BattleDraft, order: OrderOf<'surrender'>): Refusal {
  const ships = allInAction(draft, order.ships)
  if (!ships.ok) return ships
  for (const { id } of new Set(ships.value.flatMap((ship) => unitOf(draft, ship))))
    retire(draft, id, 'captured', 'order')
  return undefined
}
