// B20: where the ships of an encounter begin, and how fast.
import { deployed, usualHexesApart } from '../battle/deployment'
import { hexsideOf, snapped, throughHexside, turned } from '../battle/geometry/hexes'
import { ORIGIN, plus, times } from '../battle/geometry/space'
import type { Placement } from '../battle/movement/movement-system'
import { movementSystemOf } from '../battle/movement/movement-systems'
import type { Planet, Setup } from '../battle/setup'
import { hexKm, kmsOfSpeed } from '../flight/scales'
import { required } from '../required'
import { SETTING_LIMITS } from '../rules/campaign'
import type { Rules } from '../rules/rules'
import { dot, type Vector } from '../vector'
import type { EncounterStart, StartKind } from './encounter'

/** Multiples of the usual distance between the sides. */
const DISTANCES: Readonly<Record<StartKind, number>> = {
  'head-on': 1,
  chase: 0.5,
  ambush: 0.25,
  'fast-pass': 2,
  planet: 1,
}
/** In hexes a round. */
const PURSUERS_SPEED = 2
const PLANET = { hexesAcross: 3, hexesBehind: 4 }

function usualSpeedKms(kind: StartKind, { scale }: Setup, { campaign, battle }: Rules): number {
  const closingKms = campaign.battleStart?.closingKms ?? 0
  if (kind === 'fast-pass') return closingKms || kmsOfSpeed(battle.arrivalSpeed, scale)
  return kind === 'head-on' ? closingKms : 0
}

/** With the usual figures in place of those left out. */
export function wholeStart(start: EncounterStart, setup: Setup, rules: Rules): Required<EncounterStart> {
  const { least, most } = SETTING_LIMITS.hexesApart
  const usual = Math.floor(usualHexesApart(setup, rules) * DISTANCES[start.kind] + 1e-9)
  const {
    kind,
    apartHexes = Math.min(Math.max(usual, least), most),
    speedKms = usualSpeedKms(kind, setup, rules),
  } = start
  return { kind, apartHexes, speedKms }
}

/** Behind the rearmost ship of the first side. */
function homePlanet({ ships, scale }: Setup): Planet {
  const own = ships.filter(({ side }) => side === 0).map(({ placement }) => placement)
  const { bow } = required(own[0])
  const rearmost = own.reduce((least, { position }) => Math.min(least, dot(position, bow)), 0)
  return {
    name: 'Planet',
    position: snapped(times(bow, rearmost - PLANET.hexesBehind)),
    diameterKm: PLANET.hexesAcross * hexKm(scale),
  }
}

/** The side that is chased, ambushed or at the planet: one that is to escape or is surprised, or else the first. */
function quarryIn({ sides }: Setup, kind: StartKind): number {
  const found = sides.findIndex(({ objective, surprised }) =>
    kind === 'chase' ? objective?.kind === 'escape' : kind === 'ambush' && surprised,
  )
  return Math.max(found, 0)
}

/** B1 puts each side a whole number of hexes from the centre. Of two sides, the second makes up an odd distance. */
function spacedOut(setup: Setup, rules: Rules, apartHexes: number, closingKms = 0): Setup {
  const even = deployed(setup, rules, apartHexes, closingKms)
  const short = setup.sides.length === 2 ? apartHexes - Math.max(apartHexes - (apartHexes % 2), 2) : 0
  const ships = even.ships.map((ship) => {
    const { position, bow } = ship.placement
    const placement = { ...ship.placement, position: plus(position, bow, -short) }
    return ship.side === 1 ? { ...ship, placement } : ship
  })
  return { ...even, ships }
}

export function withShipsPlaced(setup: Setup, start: Required<EncounterStart>, rules: Rules): Setup {
  const { kind, apartHexes, speedKms } = start
  if (kind === 'head-on' || kind === 'fast-pass') return spacedOut(setup, rules, apartHexes, speedKms)
  const atRest = spacedOut(setup, rules, apartHexes)
  const exact = speedKms / kmsOfSpeed(1, setup.scale)
  const speed = movementSystemOf(setup).onHexes ? Math.round(exact) : exact
  const quarry = quarryIn(setup, kind)

  function placed(placement: Placement, isQuarry: boolean): Placement {
    const going = (bow: Vector, at: number): Placement => ({
      ...placement,
      bow,
      velocity: plus(ORIGIN, bow, at),
    })
    const turnedBy = (hexsides: number): Vector => throughHexside(turned(hexsideOf(placement.bow), hexsides))
    if (!isQuarry) return going(placement.bow, kind === 'chase' ? PURSUERS_SPEED : speed)
    if (kind === 'chase') return going(turnedBy(3), PURSUERS_SPEED + speed)
    return kind === 'ambush' ? going(turnedBy(2), 0) : placement
  }

  const hasPlanet = kind === 'planet' && setup.ships.some(({ side }) => side === 0)
  return {
    ...atRest,
    ships: atRest.ships.map((ship) => ({ ...ship, placement: placed(ship.placement, ship.side === quarry) })),
    planets: hasPlanet ? [...setup.planets, homePlanet(atRest)] : setup.planets,
  }
}
