// An encounter as it goes on to paper: who is where, and what each ship is called there.
import type { Combatant } from '../../battle/battle'
import { setUpFlights } from '../../battle/flight-names'
import { inOrderOfDesignation, knowledgeOf, type Knowledge } from '../../battle/knowledge'
import { sceneOf, type Scene } from '../../battle/scene'
import { startBattle } from '../../battle/start'
import { titleOf } from '../../design/design'
import type { Encounter } from '../../encounter/encounter'
import { stagingOf, type Staging } from '../../encounter/staging'
import { groupedBy } from '../../grouped-by'
import { required } from '../../required'
import { success, type Result } from '../../result'
import type { Rules } from '../../rules/rules'
import type { Matchup } from '../../simulation/matchup'
import type { MatchupOdds } from '../../simulation/odds'
import type { ChartMark, Designation } from '../map/chart'
import { asPrinted, subjectsOfFleet, type CardSubject } from '../subject'

export const PARTY = 0

export interface FoughtOdds {
  readonly matchup: Matchup
  readonly odds: MatchupOdds
}

/** A ship, or a flight. */
export interface PacketUnit extends ChartMark {
  readonly name: string
  /** Their places in the battle. */
  readonly ids: readonly number[]
  readonly craft: readonly [CardSubject, ...CardSubject[]]
  /** The name of the ship that it starts aboard. */
  readonly aboard?: string
}

export interface Packet {
  readonly encounter: Encounter
  /** The first round. */
  readonly scene: Scene
  /** The campaign's, on this encounter's map and with its ways of moving and hitting. */
  readonly rules: Rules
  /** The party by letter, and then the contacts by number. */
  readonly units: readonly PacketUnit[]
  readonly odds?: FoughtOdds
}

const STANDINGS: Readonly<Record<Knowledge, Designation['standing']>> = {
  own: 'party',
  contact: 'seen',
  unseen: 'unseen',
}

function rulesOnTheTable({ setup: { scale, movement, toHit }, context: { rules } }: Scene): Rules {
  return { ...rules, campaign: { ...rules.campaign, scale, movement, toHit } }
}

/**
 * By their places in the battle, and with the names that it gives them. Each fleet is cut down to the ships that turn
 * out, so no card names another.
 */
function subjectsIn({ sides }: Encounter, { addresses, setup }: Staging, rules: Rules): CardSubject[] {
  const named = addresses.map((address, id) => ({ ...address, name: required(setup.ships[id]).name }))
  const subjects = groupedBy(named, ({ side, force }) => `${side} ${force}`).flatMap((present) => {
    const [{ side, force }] = present
    const { fleet } = required(sides[side]?.forces[force])
    const names = new Map(present.map(({ shipId, name }) => [shipId, name]))
    const ships = fleet.ships.flatMap((ship) => {
      const name = names.get(ship.id)
      return name === undefined ? [] : { ...ship, name }
    })
    return subjectsOfFleet({ ...fleet, ships }, rules)
  })
  const flights = setUpFlights(setup)
  return asPrinted(subjects, true).map((subject, id) => ({ ...subject, flightName: flights[id]?.name }))
}

function unitsIn(scene: Scene, subjects: readonly CardSubject[]): PacketUnit[] {
  let [letters, contacts] = [0, 0]
  return inOrderOfDesignation(scene, PARTY).map((members) => {
    const [leader, ...others] = members
    const standing = STANDINGS[knowledgeOf(scene, PARTY, leader)]
    const isParty = standing === 'party'
    const first = isParty ? ++letters : contacts + 1
    const numbered = ({ id }: Combatant): CardSubject => ({
      ...required(subjects[id]),
      ...(!isParty && { contact: ++contacts }),
    })
    const craft = [numbered(leader), ...others.map(numbered)] as const
    const { arrives, carrier } = required(scene.setup.ships[leader.id])
    return {
      standing,
      first,
      last: isParty ? first : contacts,
      side: leader.side,
      placement: leader.motion,
      arrives,
      name: (others.length > 0 && craft[0].flightName) || titleOf(craft[0].ship),
      ids: members.map(({ id }) => id),
      craft,
      ...(carrier !== null && { aboard: titleOf(required(subjects[carrier]).ship) }),
    }
  })
}

/** Or why it cannot start, such as a side with no ship. */
export function packetOf(encounter: Encounter, campaignRules: Rules, odds?: FoughtOdds): Result<Packet> {
  const staging = stagingOf(encounter, campaignRules)
  const battle = startBattle(staging.setup, campaignRules)
  if (!battle.ok) return battle
  const scene = sceneOf(battle.value, campaignRules)
  const rules = rulesOnTheTable(scene)
  return success({
    encounter,
    scene,
    rules,
    units: unitsIn(scene, subjectsIn(encounter, staging, rules)),
    odds,
  })
}

export function shipsOf(
  units: readonly PacketUnit[],
  ...standings: Designation['standing'][]
): CardSubject[] {
  return units.flatMap(({ standing, craft }) => (standings.includes(standing) ? craft : []))
}
