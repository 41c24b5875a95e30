// F9: what comes of braking as hard as a ship can, round after round.
import { lengthOf } from '../vector'
import { obstacleAlong, obstacleOn } from './geometry/planets'
import { plus } from './geometry/space'
import type { Motion, Pilot, Plot, MovementSystem } from './movement/movement-system'
import type { Scene } from './scene'

export function isStopped({ velocity }: Motion): boolean {
  return lengthOf(velocity) < 1e-6
}

/** A move for each round, until the ship has stopped or the rounds run out. With its fuel gone it coasts. */
export function brakingRun(
  movementSystem: MovementSystem,
  from: Motion,
  pilot: Pilot,
  rounds: number,
): Plot[] {
  const run: Plot[] = []
  let [motion, deltaV] = [from, pilot.deltaV]
  while (run.length < rounds && !isStopped(motion)) {
    const now = { ...pilot, deltaV }
    const plot = movementSystem.plot(motion, movementSystem.brake(motion, now), now)
    if (!plot.ok) throw new Error(`A ship cannot brake: ${plot.message}`)
    run.push(plot.value)
    motion = plot.value.motion
    deltaV = Math.max(deltaV - plot.value.deltaV, 0)
  }
  return run
}

/** Whether a move leaves the ship able to miss every planet for the rest of the battle, by coasting or by braking. */
export function staysClear(
  { context, round }: Scene,
  { motion, deltaV, strikes }: Plot & { readonly strikes: string | null },
  pilot: Pilot,
): boolean {
  const { movementSystem, obstacles, rules } = context
  if (strikes !== null) return false
  if (obstacles.length === 0) return true
  const rounds = rules.battle.mostRounds - round
  const { position, velocity, helm } = motion
  const isStraight = helm.turning === null && helm.slide === 0
  if (isStraight && !obstacleOn(obstacles, position, plus(position, velocity, rounds))) return true
  const run = brakingRun(
    movementSystem,
    motion,
    { ...pilot, deltaV: Math.max(pilot.deltaV - deltaV, 0) },
    rounds,
  )
  return !run.some(({ path }) => obstacleAlong(obstacles, path))
}
