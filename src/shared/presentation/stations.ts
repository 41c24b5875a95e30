// B22 in words, for a ship's page, her sheet, the play aid and the tracker.
import type { Combatant } from '../battle/battle'
import type { Scene } from '../battle/scene'
import { hasRoll } from '../battle/station-rolls'
import { postsAt } from '../battle/stations'
import type { Figures } from '../design/figures'
import { isStatBlockShip } from '../design/stat-block-ship'
import { describeWeapon } from '../gunnery/weapons'
import type { Ship } from '../fleet/fleet'
import { peopleOf, STATIONS, type Station } from '../fleet/people'
import { postsOf, STATION_DIE, type CrewPost } from '../fleet/posts'
import type { ToHitMethod } from '../rules/options'
import type { Rules } from '../rules/rules'
import { listed } from '../words'

export const STATION_ROLL = `Before initiative, each rolls d${STATION_DIE}: skill or less gives the effect for the round.`

/** What a success does, by station. */
export function stationEffectsOf({ battle }: Rules, toHit: ToHitMethod): Record<Station, string> {
  const { captainBonus, pilotPenalty, gunnerBonus, gunnerPenalty, engineerInitiative } = battle.stations
  return {
    captain: `the others have +${captainBonus} skill`,
    pilot: `evades: −${pilotPenalty} on the damage dice of shots at the ship`,
    gunner:
      toHit === 'automatic'
        ? `+${gunnerBonus} on the damage dice, or −${gunnerPenalty} on a failure`
        : 'makes the rolls to hit instead, with this skill',
    sensors: 'locks on: no target can evade',
    engineer: `mends a disabled system, or with none gives +${engineerInitiative} initiative`,
  }
}

export interface StationLine {
  readonly station: Station
  /** Among those at the station, as `withPerson` takes it. */
  readonly place: number
  /** "Pilot", or "Gunner 2" if there are several. */
  readonly title: string
  /** Empty if nobody is named. */
  readonly name: string
  readonly skill: number
  /** False if the skill is the crew's score. */
  readonly hasOwnSkill: boolean
  /** "d20, 14 or less", or "to hit, skill 14". Empty if it has no roll, or the option is off. */
  readonly roll: string
  /** What a success does, or why there is no roll. Empty if the option is off. */
  readonly effect: string
}

const NO_ROLL: Readonly<Record<Station, string>> = {
  captain: 'a drone has none',
  pilot: 'has no drive to evade with',
  gunner: 'has no battery to fire',
  sensors: '',
  engineer: 'a drone has none',
}

function effectOf(
  { station, weapons, rolls }: CrewPost,
  isShared: boolean,
  { design, rules }: Figures,
  toHit: ToHitMethod,
): string {
  if (!rolls) return NO_ROLL[station]
  if (station === 'engineer' && isStatBlockShip(design))
    return `+${rules.battle.stations.engineerInitiative} initiative`
  const effect = stationEffectsOf(rules, toHit)[station]
  return isShared && weapons.length > 0 ? `${effect} (${listed(weapons.map(describeWeapon))})` : effect
}

export function linesOfPosts(
  posts: readonly CrewPost[],
  crewScore: number,
  figures: Figures,
  toHit: ToHitMethod,
): StationLine[] {
  const { crewRolls } = figures.rules.options
  return posts.map((post) => {
    const { station, place, name, skill = crewScore } = post
    const isShared = posts.some((other) => other !== post && other.station === station)
    const roll =
      station === 'gunner' && toHit !== 'automatic'
        ? `to hit, skill ${skill}`
        : `d${STATION_DIE}, ${skill} or less`
    return {
      station,
      place,
      title: isShared ? `${STATIONS[station]} ${place + 1}` : STATIONS[station],
      name,
      skill,
      hasOwnSkill: post.skill !== undefined,
      roll: crewRolls && post.rolls ? roll : '',
      effect: crewRolls ? effectOf(post, isShared, figures, toHit) : '',
    }
  })
}

/** A line for every station, manned or not, and one for each gunner. `figures` are those of her design. */
export function stationLinesOf(ship: Ship, figures: Figures): StationLine[] {
  return linesOfPosts(postsOf(figures, peopleOf(ship)), ship.crewScore, figures, figures.rules.campaign.toHit)
}

/** By post, what came of this round's roll. None for a post that has not rolled. */
export function effectsInForce(scene: Scene, ship: Combatant): (string | undefined)[] {
  const { rules } = scene.context
  const { gunnerBonus, gunnerPenalty, engineerInitiative } = rules.battle.stations
  const successes = {
    ...stationEffectsOf(rules, scene.setup.toHit),
    gunner: `+${gunnerBonus} on the damage dice`,
    engineer: `+${engineerInitiative} initiative`,
  }
  return postsAt(scene, ship.id).map((post, place) => {
    if (ship.succeeded?.includes(place)) return successes[post.station]
    if (!ship.succeeded || !hasRoll(scene, ship, post)) return undefined
    return post.station === 'gunner' ? `−${gunnerPenalty} on the damage dice` : 'no bonus'
  })
}
