// B19: what a side is fighting for, and how that stands.
import { currentStatsOf } from '../ship/current-stats'
import { required } from '../required'
import { dot, type Vector } from '../vector'
import { isFighting, isLeft, type Combatant } from './battle'
import { retire, type BattleDraft } from './draft'
import { directionOf, minus } from './geometry/space'
import { isInDanger } from './morale'
import { figuresAt, shipAt, statsNow, type Scene } from './scene'
import type { Entrant, Objective, Setup } from './setup'

/** How far behind the enemy's start lies the line that a side has to get past. */
const HEXES_BEHIND = 5

export type ObjectiveState = 'met' | 'failed' | 'open'

/** It runs across the map, square to `direction`, so many hexes along it from the centre. */
export interface GoalLine {
  readonly direction: Vector
  readonly hexes: number
}

export function objectiveOf({ setup }: Pick<Scene, 'setup'>, side: number): Objective | undefined {
  return setup.sides[side]?.objective
}

/** Carried craft and reinforcements do not count towards an objective. */
export function startsOnMap({ carrier, arrives }: Entrant): boolean {
  return carrier === null && arrives === undefined
}

export function goalLineOf({ ships }: Pick<Setup, 'ships'>, side: number): GoalLine {
  const [own, enemy] = [true, false].map(
    (isOwn) => required(ships.find((ship) => (ship.side === side) === isOwn && startsOnMap(ship))).placement,
  ) as [Entrant['placement'], Entrant['placement']]
  const direction = directionOf(minus(enemy.position, own.position)) ?? own.bow
  return { direction, hexes: dot(enemy.position, direction) + HEXES_BEHIND }
}

function isPast({ setup }: Scene, { side, motion }: Combatant): boolean {
  const { direction, hexes } = goalLineOf(setup, side)
  return dot(motion.position, direction) >= hexes
}

/** At the end of a round, a ship that is over its side's line leaves the battle. */
export function letThrough(draft: BattleDraft): void {
  if (draft.setup.mapless) return
  for (const ship of draft.ships) {
    const isRunning = isFighting(ship) && objectiveOf(draft, ship.side)?.kind === 'get-past'
    if (isRunning && isPast(draft, ship) && !isInDanger(draft, ship)) retire(draft, ship.id, 'fled', 'past')
  }
}

/** Whether this enemy is the one that a side is to disable, or that its own side is to protect. */
export function isPrize(scene: Scene, side: number, enemy: Combatant): boolean {
  const [ours, theirs] = [objectiveOf(scene, side), objectiveOf(scene, enemy.side)]
  return (
    (ours?.kind === 'disable' && ours.ship === enemy.id) ||
    (theirs?.kind === 'protect' && theirs.ship === enemy.id)
  )
}

export function countOnMap({ ships }: Scene['setup'], side: number): number {
  return ships.filter((ship) => ship.side === side && startsOnMap(ship)).length
}

function countedIn({ ships, setup }: Scene, side: number): Combatant[] {
  return ships.filter(({ id, side: own }) => own === side && startsOnMap(required(setup.ships[id])))
}

export function isHalfOf(ships: readonly Combatant[], holds: (ship: Combatant) => boolean): boolean {
  return 2 * ships.filter(holds).length >= ships.length
}

function isSafe(ship: Combatant): boolean {
  return isLeft(ship) && ship.explodesAfter === null
}

function leaving(ships: readonly Combatant[], isAway: (ship: Combatant) => boolean): ObjectiveState {
  if (!isHalfOf(ships, (ship) => isLeft(ship) || isAway(ship))) return 'failed'
  return ships.some(isLeft) ? 'open' : 'met'
}

function holding(ships: readonly Combatant[], isTimeUp: boolean): ObjectiveState {
  if (!isHalfOf(ships, isLeft)) return 'failed'
  return isTimeUp && isHalfOf(ships, isSafe) ? 'met' : 'open'
}

/** One that came with no thrust is disabled when it can no longer fire. */
function isHelpless(scene: Scene, ship: Combatant): boolean {
  const atStart = currentStatsOf(figuresAt(scene, ship.id), required(scene.setup.ships[ship.id]).condition)
  const { drive, weapons } = statsNow(scene, ship)
  return atStart.drive ? !drive : weapons.every(({ outage }) => outage)
}

function disabling(scene: Scene, target: Combatant): ObjectiveState {
  if (target.fate === 'destroyed' || target.fate === 'fled') return 'failed'
  const isTaken = !isLeft(target) || (isFighting(target) && isHelpless(scene, target))
  return isTaken && target.explodesAfter === null ? 'met' : 'open'
}

/** A side with no objective is out to be the last one left, which is open until the battle ends. */
export function objectiveState(scene: Scene, side: number, roundsDone: number): ObjectiveState {
  const objective = objectiveOf(scene, side)
  const hasFled = ({ fate }: Combatant): boolean => fate === 'fled'
  switch (objective?.kind) {
    case undefined:
      return 'open'
    case 'disable':
      return disabling(scene, shipAt(scene, objective.ship))
    case 'escape':
      return leaving(countedIn(scene, side), hasFled)
    case 'get-past':
      return leaving(
        countedIn(scene, side),
        (ship) => hasFled(ship) && (scene.setup.mapless || isPast(scene, ship)),
      )
    case 'hold-out':
      return holding(countedIn(scene, side), roundsDone >= objective.rounds)
    case 'protect': {
      const ward = shipAt(scene, objective.ship)
      return hasFled(ward) ? 'met' : holding([ward], roundsDone >= objective.rounds)
    }
  }
}
