// From an encounter to what it starts: a battle to play, or a matchup to simulate.
import { setUp, turningOut, type Contingent, type Force } from '../battle/forces'
import type { BattleRecord } from '../battle/record'
import type { Objective, Setup } from '../battle/setup'
import { TEXT_LIMITS, titleOf } from '../design/design'
import { freeName } from '../design/unique-names'
import { FLEET_COLOURS } from '../fleet/fleet'
import { required } from '../required'
import type { Result } from '../result'
import { withoutNotes, type Campaign } from '../rules/campaign'
import { rulesOf } from '../rules/campaign-rules'
import type { Rules } from '../rules/rules'
import { checkedMatchup, type Matchup } from '../simulation/matchup'
import type { ShipAddress } from './edits'
import {
  NEW_ENCOUNTER_NAME,
  type Encounter,
  type EncounterForce,
  type EncounterSide,
  type EncounterStart,
  type ShipPlan,
} from './encounter'
import { wholeStart, withShipsPlaced } from './starts'

export interface Staging {
  /** It may have a fault that keeps it from starting, such as an empty side. */
  readonly setup: Setup
  /** For each ship of the setup. */
  readonly addresses: readonly ShipAddress[]
  readonly start: Required<EncounterStart>
}

export function contingentOf({ fleet, fleetId = '', squadron, arrives }: EncounterForce): Contingent {
  const ships = squadron === undefined ? undefined : fleet.ships.filter((ship) => ship.squadron === squadron)
  return { fleet, fleetId, ships, arrives }
}

/** Each side takes its first fleet's name and colour, unless an earlier side has. */
function forcesOf(sides: readonly EncounterSide[]): Force[] {
  const [names, colours]: [string[], string[]] = [[], []]
  return sides.map(({ forces, assignsInterception }, side) => {
    const fleet = forces[0]?.fleet
    const name = freeName(
      fleet ? titleOf(fleet) : (['The party', 'The enemy'][side] ?? `Side ${side + 1}`),
      names,
    )
    const colour = required([fleet?.colour, ...FLEET_COLOURS].find((each) => each && !colours.includes(each)))
    names.push(name)
    colours.push(colour)
    return { contingents: forces.map(contingentOf), name, colour, assignsInterception }
  })
}

/** The first of these ships that is marked, or else the first that is not carried. */
function keyShipAmong(
  { ships }: Setup,
  plans: readonly ShipPlan[],
  isAmong: (side: number) => boolean,
): number {
  const marked = ships.findIndex(({ side }, id) => isAmong(side) && plans[id]?.isKey)
  return marked >= 0 ? marked : ships.findIndex(({ side, carrier }) => isAmong(side) && carrier === null)
}

function objectiveFor(
  { objective: kind, rounds }: EncounterSide,
  keyShip: (isOwn: boolean) => number,
): Objective | undefined {
  switch (kind) {
    case 'destroy':
      return undefined
    case 'disable':
      return { kind, ship: keyShip(false) }
    case 'protect':
      return { kind, ship: keyShip(true), rounds }
    case 'hold-out':
      return { kind, rounds }
    default:
      return { kind }
  }
}

export function stagingOf(encounter: Encounter, rules: Rules): Staging {
  const { sides, terms, planets } = encounter
  const options = { ...rules.options, ...terms.options }
  const mustered = setUp(forcesOf(sides), { ...terms, options, planets }, rules)
  const addresses = sides.flatMap(({ forces }, side) =>
    forces.flatMap((each, force) =>
      turningOut(contingentOf(each), rules).map(({ id }) => ({ side, force, shipId: id })),
    ),
  )
  const plans = addresses.map(({ side, force, shipId }) => sides[side]?.forces[force]?.plans[shipId] ?? {})
  const briefed = mustered.sides.map((side, place) => {
    const planned = required(sides[place])
    const objective = objectiveFor(planned, (isOwn) =>
      keyShipAmong(mustered, plans, (other) => (other === place) === isOwn),
    )
    const { surprised, isDisguised } = planned
    return {
      ...side,
      ...(objective && { objective }),
      ...(surprised && { surprised }),
      ...(isDisguised && { isDisguised }),
    }
  })
  const start = wholeStart(encounter.start, mustered, rules)
  const placed = withShipsPlaced({ ...mustered, sides: briefed }, start, rules)
  const ships = placed.ships.map((ship, id) => {
    const { placement = ship.placement, unprotected } = required(plans[id])
    return { ...ship, placement, ...(unprotected && { unprotected }) }
  })
  return { setup: { ...placed, ships }, addresses, start }
}

/** Captains need a map, so an encounter for miniatures is fought on one. */
export function matchupOfEncounter(encounter: Encounter, seed: number, rules: Rules): Result<Matchup> {
  const { setup } = stagingOf({ ...encounter, terms: { ...encounter.terms, mapless: false, seed } }, rules)
  return checkedMatchup({ setup, doctrines: encounter.sides.map(({ doctrine }) => doctrine), rules })
}

/** The seed is used unless the encounter has its own. With no name of its own, the battle goes by its sides. */
export function battleOfEncounter(encounter: Encounter, campaign: Campaign, seed: number): BattleRecord {
  const { name, briefing, gmNotes, sides, terms } = encounter
  const { setup } = stagingOf(
    { ...encounter, terms: { ...terms, seed: terms.seed ?? seed } },
    rulesOf(campaign),
  )
  const versus = setup.sides.map(titleOf).join(' against ').slice(0, TEXT_LIMITS.name)
  return {
    name: name && name !== NEW_ENCOUNTER_NAME ? name : versus,
    setup,
    orders: [],
    campaign: withoutNotes(campaign),
    captains: sides.map(({ isPlayed, doctrine }) => (isPlayed || setup.mapless ? null : doctrine)),
    ...(briefing && { briefing }),
    ...(gmNotes && { gmNotes }),
  }
}
