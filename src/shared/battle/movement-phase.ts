// B2: the movement phase.
import { withDeltaVSpent } from '../ship/fuel'
import { failure, success, type Result } from '../result'
import type { Battle, Combatant } from './battle'
import { harmTo, sufferThrust } from './crew-harm'
import { change, edit, retire, type BattleDraft, type Refusal } from './draft'
import { plus } from './geometry/space'
import { speedOf } from './movement/movement-systems'
import type { OrderOf } from './orders'
import { burningHard, feltGIn } from './pilot'
import { previewCoast, previewMove, defaultMove, type MovePreview } from './plotting'
import { plumeOfMove } from './plumes'
import { allInAction, figuresAt, inAction, isSurprised, shipNameOf, shipAt, statsNow, unitOf } from './scene'

/** Moves a ship, or all of its flight, and pays for the move. */
export function carryOut(draft: BattleDraft, ship: Combatant, preview: MovePreview): void {
  const { motion, path, deltaVKms, strikes, move } = preview
  const unit = unitOf(draft, ship)
  const arrived = path.length > 1 ? ++draft.serial : ship.arrived
  const speed = speedOf(draft.context.movementSystem, motion)
  const coasts = move === draft.context.movementSystem.coast
  draft.queue = draft.queue.filter((waiting) => waiting !== ship.id && !ship.flight?.includes(waiting))
  for (const craft of unit) {
    const drive = deltaVKms > 0 ? statsNow(draft, craft).drive : null
    const moved = edit(draft, craft.id)
    moved.motion = motion
    moved.arrived = arrived
    if (drive) {
      moved.condition = withDeltaVSpent(figuresAt(draft, craft.id), drive.drive, craft.condition, deltaVKms)
      moved.plume = plumeOfMove(draft, craft, preview)
    }
    if (drive || ship.burnsHard) moved.feltG = feltGIn(draft, ship, craft, preview)
    draft.events.push({ kind: 'move', ship: craft.id, path, speed, deltaVKms, coasts })
  }
  for (const { id, unprotectedSeconds } of unit) {
    if (strikes !== null) retire(draft, id, 'destroyed', 'crash')
    else if (ship.burnsHard || unprotectedSeconds) sufferThrust(draft, id)
  }
}

function placeInQueue({ queue }: BattleDraft, { id, flight }: Combatant): number {
  return queue.findIndex((waiting) => waiting === id || flight?.includes(waiting))
}

/** Why a ship has no move to make, to follow its name. */
export function describeMoved(battle: Battle, ship: Combatant): string {
  return isSurprised(battle, ship)
    ? 'is taken by surprise, and coasts this round.'
    : 'has had its move this round.'
}

function hasMoved(draft: BattleDraft, ship: Combatant): Refusal {
  return failure('moved', `${shipNameOf(draft, ship.id)} ${describeMoved(draft, ship)}`)
}

/** The ship, if it is its move. */
export function inTurn(draft: BattleDraft, id: number): Result<Combatant> {
  const ship = inAction(draft, id)
  if (!ship.ok) return ship
  const place = placeInQueue(draft, ship.value)
  const [first] = draft.queue
  if (place > 0 && first !== undefined)
    return failure('out-of-turn', `${shipNameOf(draft, first)} moves first.`)
  return (place < 0 && hasMoved(draft, ship.value)) || success(ship.value)
}

export function move(draft: BattleDraft, order: OrderOf<'move'>): Refusal {
  const ship = inTurn(draft, order.ship)
  if (!ship.ok) return ship
  const moving = order.hard ? burningHard(ship.value) : ship.value
  const preview = previewMove(draft, moving, order.move)
  if (!preview.ok) return preview
  carryOut(draft, moving, preview.value)
  return undefined
}

/** In the order of moving, so that a flight closes on where its quarry went. */
export function leaveToThemselves(draft: BattleDraft, waiting: readonly number[]): void {
  for (const id of waiting) {
    const ship = shipAt(draft, id)
    carryOut(draft, ship, defaultMove(draft, ship))
  }
}

/** B20 */
export function coastTheSurprised(draft: BattleDraft): void {
  for (const id of draft.queue) {
    const ship = shipAt(draft, id)
    if (isSurprised(draft, ship)) carryOut(draft, ship, previewCoast(draft, ship))
  }
}

export function coast(draft: BattleDraft, order: OrderOf<'coast'>): Refusal {
  const ships = allInAction(draft, order.ships)
  if (!ships.ok) return ships
  const moved = ships.value.find((ship) => placeInQueue(draft, ship) < 0)
  if (moved) return hasMoved(draft, moved)
  const places = ships.value.map((ship) => placeInQueue(draft, ship))
  leaveToThemselves(
    draft,
    draft.queue.filter((_, place) => places.includes(place)),
  )
  return undefined
}

/** Hulks, prizes and bombs keep their velocity. A ship whose burn has just killed its crew has had its move. */
export function drift(draft: BattleDraft): void {
  if (draft.setup.mapless) return
  for (const ship of draft.ships) {
    const { id, fate, motion, carrier } = ship
    if (
      carrier === null &&
      (fate === 'out-of-action' || fate === 'captured') &&
      harmTo(draft, ship).state !== 'dead'
    )
      change(draft, id, { motion: { ...motion, position: plus(motion.position, motion.velocity) } })
  }
  draft.bombs = draft.bombs.map((bomb) => ({ ...bomb, position: plus(bomb.position, bomb.velocity) }))
}
