// B22: what this round's rolls at a ship's stations do.
import type { Station } from '../fleet/people'
import { fires, type CrewPost } from '../fleet/posts'
import { withDiceBonus, type Attack } from '../gunnery/attack'
import type { Firing } from '../gunnery/firing'
import type { Combatant } from './battle'
import type { Scene } from './scene'

const NO_POSTS: readonly CrewPost[] = []

/** None unless the crews roll. */
export function postsAt({ context }: Scene, id: number): readonly CrewPost[] {
  return context.posts[id] ?? NO_POSTS
}

function hasSucceeded(scene: Scene, { id, succeeded }: Combatant, station: Station): boolean {
  if (!succeeded) return false
  const posts = postsAt(scene, id)
  return succeeded.some((place) => posts[place]?.station === station)
}

/** None unless the crews roll. */
export function gunnerAt(scene: Scene, id: number, weaponId: string | null): CrewPost | undefined {
  return scene.context.rules.options.crewRolls
    ? postsAt(scene, id).find((post) => fires(post, weaponId))
    : undefined
}

/** A shot as it leaves. Where shots roll to hit, those are the gunner's rolls, and the dice stay as they are. */
export function asAimed(
  scene: Scene,
  { id, succeeded }: Combatant,
  weaponId: string | null,
  firing: Firing,
): Firing {
  if (!succeeded || scene.setup.toHit !== 'automatic') return firing
  const { gunnerBonus, gunnerPenalty } = scene.context.rules.battle.stations
  const isTrue = succeeded.includes(postsAt(scene, id).findIndex((post) => fires(post, weaponId)))
  const { attack, hits, rvKms, flightSeconds, brackets, interceptable } = firing
  const aimed = withDiceBonus(attack, isTrue ? gunnerBonus : -gunnerPenalty)
  return { attack: aimed, hits, rvKms, flightSeconds, brackets, interceptable }
}

/** A shot as it lands. */
export function asEvaded(scene: Scene, attacker: Combatant, target: Combatant, attack: Attack): Attack {
  if (!hasSucceeded(scene, target, 'pilot') || hasSucceeded(scene, attacker, 'sensors')) return attack
  return withDiceBonus(attack, -scene.context.rules.battle.stations.pilotPenalty)
}

export function engineersInitiative(scene: Scene, ship: Combatant): number {
  return hasSucceeded(scene, ship, 'engineer') ? scene.context.rules.battle.stations.engineerInitiative : 0
}
