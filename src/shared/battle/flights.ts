// B14: craft that fly as one.
import type { Figures } from '../design/figures'
import { failure, type Failure } from '../result'
import { formatSm } from '../words'
import { isFighting, type Combatant } from './battle'
import { change, leaveQueue, type BattleDraft, type Refusal } from './draft'
import { distance } from './geometry/space'
import type { OrderOf } from './orders'
import { allInAction, figuresAt, shipAt, statsNow, type Scene } from './scene'
import { hexesBetween } from './range-and-aspect'

export function flightFault(craft: readonly Figures[]): Failure | undefined {
  const isAllowed = ({ design, rules }: Figures): boolean =>
    design.sm <= rules.battle.flights.largestSm && craft.length <= rules.battle.flights.mostCraft
  const odd = craft.find((figures) => !isAllowed(figures))
  if (!odd) return undefined
  const { mostCraft, largestSm } = odd.rules.battle.flights
  return failure('bad-flight', `A flight is up to ${mostCraft} craft of ${formatSm(largestSm)} or less.`)
}

/** Less than a hex apart, and less than a hex a round in velocity. */
export function isAlongside(scene: Scene, { motion: a }: Combatant, { motion: b }: Combatant): boolean {
  return (
    scene.setup.mapless ||
    (hexesBetween(scene, a.position, b.position) < 1 && distance(a.velocity, b.velocity) < 1)
  )
}

export function leaveFlight(draft: BattleDraft, id: number): void {
  const ship = shipAt(draft, id)
  if (!ship.flight) return
  const rest = ship.flight.filter((mate) => mate !== id)
  const isWaiting = draft.queue.some((waiting) => ship.flight?.includes(waiting))
  leaveQueue(draft, ship)
  if (isWaiting && isFighting(ship)) draft.queue = [...draft.queue, id]
  for (const mate of rest) change(draft, mate, { flight: rest })
  change(draft, id, { flight: null, mission: null })
}

/** They take the leader's place and course. */
export function joinFlight(
  draft: BattleDraft,
  ids: readonly number[],
  { motion, from, arrived }: Combatant,
): void {
  for (const id of ids) change(draft, id, { flight: ids, motion, from, arrived, mission: null })
}

export function formFlight(draft: BattleDraft, order: OrderOf<'form-flight'>): Refusal {
  const found = allInAction(draft, order.ships)
  if (!found.ok) return found
  const [leader, ...others] = found.value
  const ids = found.value.map(({ id }) => id)
  for (const id of ids) leaveFlight(draft, id)
  if (leader && others.length > 0) {
    const fault = flightFault(ids.map((id) => figuresAt(draft, id)))
    if (fault) return fault
    if (
      !others.every(
        (craft) =>
          craft.side === leader.side && craft.fleeing === leader.fleeing && isAlongside(draft, craft, leader),
      )
    )
      return failure(
        'apart',
        'Craft must be on one side and alongside each other, at one velocity, to form a flight.',
      )
    joinFlight(draft, ids, leader)
  }
  draft.events.push({ kind: 'flight', ships: ids })
  return undefined
}

/** A craft that has lost its thrust would hold back the rest. */
export function dropStragglers(draft: BattleDraft): void {
  const canThrust = (ship: Combatant): boolean => isFighting(ship) && statsNow(draft, ship).drive !== null
  for (const ship of draft.ships) {
    if (
      !ship.flight ||
      !isFighting(ship) ||
      canThrust(ship) ||
      !ship.flight.some((id) => canThrust(shipAt(draft, id)))
    )
      continue
    leaveFlight(draft, ship.id)
    draft.events.push({ kind: 'flight', ships: [ship.id] })
  }
}
