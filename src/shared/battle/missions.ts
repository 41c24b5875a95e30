// B15
import { failure } from '../result'
import { counted } from '../words'
import { isFighting, type Battle, type Combatant } from './battle'
import { change, type BattleDraft, type Refusal } from './draft'
import type { OrderOf } from './orders'
import { enemyInAction, inAction, shipNameOf, shipAt, unitOf, type Scene } from './scene'
import { hexesBetween } from './range-and-aspect'

export function giveMission(draft: BattleDraft, { ship: id, mission }: OrderOf<'mission'>): Refusal {
  const ship = inAction(draft, id)
  if (!ship.ok) return ship
  const { side, flight, fleeing } = ship.value
  if (!flight) return failure('not-a-flight', `${shipNameOf(draft, id)} is not in a flight.`)
  if (mission) {
    if (fleeing) return failure('fleeing', `${shipNameOf(draft, id)} is fleeing.`)
    const target =
      mission.kind === 'patrol' ? inAction(draft, mission.target) : enemyInAction(draft, side, mission.target)
    if (!target.ok) return target
    if (mission.kind === 'patrol' && (target.value.side !== side || flight.includes(mission.target)))
      return failure('bad-mission', 'A patrol guards another ship of its own side.')
    if (mission.kind === 'intercept' && !target.value.flight)
      return failure(
        'not-a-flight',
        `Only a flight can be intercepted, and ${shipNameOf(draft, mission.target)} is not in one.`,
      )
  }
  for (const craft of unitOf(draft, ship.value)) change(draft, craft.id, { mission })
  draft.events.push({ kind: 'mission', ship: id, mission })
  return undefined
}

/** The leader of the flight that it is to intercept, while any of that flight is in action. */
export function quarryOf(battle: Battle, { mission }: Combatant): Combatant | undefined {
  return mission?.kind === 'intercept'
    ? unitOf(battle, shipAt(battle, mission.target)).find(isFighting)
    : undefined
}

/** What its orders have against firing on this target. */
export function missionFault(scene: Scene, ship: Combatant, target: Combatant): Refusal {
  if (!ship.mission) return undefined
  const quarry = quarryOf(scene, ship)
  if (quarry && !unitOf(scene, quarry).includes(target))
    return failure(
      'on-mission',
      `The flight is to intercept ${shipNameOf(scene, quarry.id)}, and fires on nothing else.`,
    )
  if (ship.mission.kind !== 'patrol' || scene.setup.mapless) return undefined
  const { patrolHexes } = scene.context.rules.battle.flights
  const guarded = shipAt(scene, ship.mission.target)
  if (hexesBetween(scene, guarded.motion.position, target.motion.position) <= patrolHexes) return undefined
  return failure(
    'on-mission',
    `The patrol fires only on what is within ${counted(patrolHexes, 'hex')} of ${shipNameOf(scene, guarded.id)}.`,
  )
}
