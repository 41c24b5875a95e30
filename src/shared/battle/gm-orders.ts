// B2: the GM's word, and the choices that a player may make at any time.
import { TEXT_LIMITS } from '../design/design'
import { SLOTS_AND_SHARES } from '../design/slots'
import type { Condition } from '../ship/condition'
import { CREW_SCORE_RANGE } from '../fleet/fleet'
import { aspectOf } from '../gunnery/hit-location'
import { failure } from '../result'
import { formatExact } from '../words'
import { isFighting, NOTHING_FIRED, type Combatant } from './battle'
import { hitShip } from './unit-hits'
import { setUnprotected } from './crew-harm'
import { change, retire, type BattleDraft, type Refusal } from './draft'
import { leaveFlight } from './flights'
import { inOrderOfMoving } from './initiative'
import type { OrderOf, Overruling } from './orders'

import { inAction, NO_SUCH_SHIP, shipAt, unitOf } from './scene'
import { isPlacement } from './start'
import { finish } from './victory'

const MOST_STRIKE_DICE = 1000
const NO_SUCH_SIDE = failure('no-such-side', 'There is no such side in this battle.')

function isCondition({
  hpLost,
  screenLost,
  armourLost,
  fuelUsed,
  shotsFired,
  packsUsed,
}: Condition): boolean {
  const counts = [
    hpLost,
    screenLost,
    ...Object.values(armourLost),
    ...Object.values(shotsFired),
    ...packsUsed,
  ]
  return (
    counts.every((count = 0) => Number.isSafeInteger(count) && count >= 0) &&
    Object.values(fuelUsed).every((share = 0) => share >= 0 && share <= 1)
  )
}

function faultIn({ condition, placement, crewScore, initiative, explodesAfter }: Overruling): Refusal {
  const { least, most } = CREW_SCORE_RANGE
  if (condition && !isCondition(condition))
    return failure('invalid', 'Losses are whole numbers of 0 or more, and the fuel used is from none to all.')
  if (placement && !isPlacement(placement))
    return failure('invalid', 'A position, a velocity and a facing must be given in numbers.')
  if (crewScore !== undefined && !(Number.isInteger(crewScore) && crewScore >= least && crewScore <= most))
    return failure('invalid', `A crew’s score is a whole number from ${least} to ${most}.`)
  const isWhole = Number.isFinite(initiative ?? 0) && Number.isInteger(explodesAfter ?? 0)
  return isWhole ? undefined : failure('invalid', 'Initiative and rounds must be given in numbers.')
}

/** What is the same for all of a flight. */
function overruleUnit(
  draft: BattleDraft,
  ship: Combatant,
  { placement, initiative, fleeing }: Overruling,
): void {
  const motion = placement && draft.context.movementSystem.place(placement)
  for (const { id } of isFighting(ship) ? unitOf(draft, ship) : [ship]) {
    if (motion) change(draft, id, { motion, from: motion.position })
    if (initiative !== undefined) change(draft, id, { initiative })
    if (fleeing !== undefined) change(draft, id, { fleeing })
  }
  if (initiative !== undefined) draft.queue = inOrderOfMoving(draft, draft.queue)
}

export function overrule(draft: BattleDraft, { ship: id, change: changes }: OrderOf<'overrule'>): Refusal {
  const ship = draft.ships[id]
  if (!ship) return NO_SUCH_SHIP
  const fault = faultIn(changes)
  if (fault) return fault
  const {
    condition,
    fate,
    crewScore = ship.crewScore,
    explodesAfter = ship.explodesAfter,
    reloaded,
  } = changes
  draft.events.push({ kind: 'overrule', ship: id, change: changes })
  change(draft, id, { crewScore, explodesAfter })
  if (changes.unprotected !== undefined) setUnprotected(draft, id, changes.unprotected)
  if (condition)
    change(draft, id, {
      condition,
      opening:
        ship.opening && draft.context.edition.openingAfterEdit(ship.opening, ship.condition, condition),
      hpLostRolled: Math.min(ship.hpLostRolled, condition.hpLost),
    })
  // Shots already fired this round must not be there to fire again.
  if (reloaded)
    change(draft, id, {
      fired: NOTHING_FIRED,
      packsLaunched: 0,
      opening: ship.opening && withShotsOf(shipAt(draft, id)),
    })
  if (fate === 'fighting' && !isFighting(ship)) {
    leaveFlight(draft, id)
    const { motion } = shipAt(draft, ship.carrier ?? id)
    change(draft, id, {
      fate,
      carrier: null,
      motion,
      from: motion.position,
      explodesAfter: changes.explodesAfter ?? null,
    })
  } else if (fate && fate !== ship.fate && fate !== 'fighting') retire(draft, id, fate, 'order')
  overruleUnit(draft, shipAt(draft, id), changes)
  return undefined
}

function withShotsOf({ opening, condition }: Combatant): Condition {
  return { ...(opening ?? condition), shotsFired: condition.shotsFired }
}

export function strike(draft: BattleDraft, { target, attack, section }: OrderOf<'strike'>): Refusal {
  const ship = inAction(draft, target)
  if (!ship.ok) return ship
  const { damage, factor, divisor, rake } = attack
  const isSound = [damage.multiplier, factor, divisor === 'infinite' ? 1 : divisor, rake ?? 1].every(
    (figure) => figure > 0 && Number.isFinite(figure),
  )
  if (!isSound || !Number.isInteger(damage.dice) || damage.dice < 1 || damage.dice > MOST_STRIKE_DICE)
    return failure(
      'invalid',
      `A hit has from 1 to ${MOST_STRIKE_DICE} dice, and a multiplier and a divisor above 0.`,
    )
  const blow = {
    ship: null,
    weapon: 'strike',
    attack,
    hitsEach: 1,
    aspect: aspectOf(section),
    called: null,
    byFlight: false,
  }
  hitShip(draft, target, blow, { full: 1, half: 0 })
  return undefined
}

export function remove(draft: BattleDraft, { id }: OrderOf<'remove'>): Refusal {
  const others = <T extends { readonly id: number }>(things: readonly T[]): T[] =>
    things.filter((thing) => thing.id !== id)
  const found = [...draft.salvos, ...draft.arriving, ...draft.bombs].find((thing) => thing.id === id)
  if (!found) return failure('no-such-salvo', 'There is no such salvo or bomb in flight.')
  draft.salvos = others(draft.salvos)
  draft.arriving = others(draft.arriving)
  draft.bombs = others(draft.bombs)
  draft.events.push({ kind: 'removed', ship: found.ship, weapon: found.weapon })
  return undefined
}

export function note(draft: BattleDraft, { text }: OrderOf<'note'>): Refusal {
  if (text.length > TEXT_LIMITS.notes)
    return failure('invalid', `A note may have ${formatExact(TEXT_LIMITS.notes)} characters at most.`)
  draft.events.push({ kind: 'note', text })
  return undefined
}

export function endBattle(draft: BattleDraft, { winner }: OrderOf<'end-battle'>): Refusal {
  if (winner !== null && !draft.sides[winner]) return NO_SUCH_SIDE
  finish(draft, { winner, cause: 'called' })
  return undefined
}

/** G14: once initiative is rolled, a new order of power waits for the next round. */
export function setPower(draft: BattleDraft, { ship: id, slots }: OrderOf<'power'>): Refusal {
  const ship = inAction(draft, id)
  if (!ship.ok) return ship
  const powerOrder = [...new Set(slots)].filter((slot) => SLOTS_AND_SHARES.includes(slot))
  const isNow = draft.phase === 'orders'
  change(
    draft,
    id,
    isNow ? { condition: { ...ship.value.condition, powerOrder } } : { nextPower: powerOrder },
  )
  draft.events.push({ kind: 'power', ship: id, fromRound: draft.round + (isNow ? 0 : 1) })
  return undefined
}

export function assignInterception(
  draft: BattleDraft,
  { side, byPlayer }: OrderOf<'assign-interception'>,
): Refusal {
  const state = draft.sides[side]
  if (!state) return NO_SUCH_SIDE
  draft.sides = draft.sides.with(side, { ...state, assignsInterception: byPlayer })
  return undefined
}
