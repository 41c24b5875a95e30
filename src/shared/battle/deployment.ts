// B1: a scale that suits the fleets, and where they start.
import { assess } from '../design/assessment'
import type { Design } from '../design/design'
import { hexUnitOf } from '../design/printed'
import { currentStatsOf, type CurrentStats } from '../ship/current-stats'
import { lengthOf, type Vector } from '../vector'
import { closingSpeed } from '../flight/closing-speed'
import { customScale, hexKm, kmsOfSpeed } from '../flight/scales'
import { beamBands } from '../gunnery/weapons'
import { required } from '../required'
import type { BattleStart } from '../rules/campaign'
import type { MapScale } from '../rules/flight'
import type { Rules } from '../rules/rules'
import { G_KMS2 } from '../units'
import { centreOfHex, HEXSIDES, hexsideOf, snapped, throughHexside } from './geometry/hexes'
import { minus, plus, pointing, starboardOf, times } from './geometry/space'
import type { Placement } from './movement/movement-system'
import { movementSystemOf } from './movement/movement-systems'
import { startsOnMap } from './objectives'
import { usableG } from './pilot'
import { rulesWith } from './scene'
import type { Entrant, Setup } from './setup'

const SHIPS_ABREAST = 11
/** At a scale that is small for their beams, sides would otherwise start too far apart ever to meet. */
const MOST_HEXES_APART = 40

type Forces = Pick<Setup, 'designs' | 'ships' | 'options'>

/** B20: reinforcements have no say in the scale, or in how far apart the sides start. */
function statsAtStart({ designs, ships, options }: Forces, rules: Rules): CurrentStats[] {
  return ships
    .filter(({ arrives }) => arrives === undefined)
    .map(({ design, condition }) =>
      currentStatsOf(assess(required(designs[design]), rulesWith(rules, options)), condition),
    )
}

function longestBeamKm(forces: Forces, rules: Rules): number {
  const weapons = statsAtStart(forces, rules).flatMap(({ weapons }) => weapons)
  const bands = weapons.flatMap(({ weapon, outage }) =>
    outage || weapon.type.defensive ? [] : beamBands(weapon),
  )
  return bands.reduce((longest, { toKm }) => Math.max(longest, toKm), 0) || rules.battle.fit.beamlessRangeKm
}

/** C19: a thrust, a speed or a range that was typed in the hexes of this scale. */
function isPrintedIn({ printed }: Design, { id }: MapScale): boolean {
  const units = [
    ...Object.values(printed?.units ?? {}),
    ...(printed?.weapons ?? []).map(({ rangeUnit }) => rangeUnit),
  ]
  return units.includes(hexUnitOf(id))
}

/** The round is rounded up to a second, so that the quickest ship has all of its Acc. With no drive, it suits 1 G. */
export function fittedScale(forces: Forces, rules: Rules): MapScale {
  const { scale } = rules.campaign
  if (forces.designs.some((design) => isPrintedIn(design, scale))) return scale
  const { beamHexes, acc } = rules.battle.fit
  const km = longestBeamKm(forces, rules) / beamHexes
  const quickestG = statsAtStart(forces, rules).reduce(
    (most, { drive }) => Math.max(most, usableG(drive, rules)),
    0,
  )
  return {
    ...customScale(km, Math.ceil(Math.sqrt((acc * km) / ((quickestG || 1) * G_KMS2)))),
    id: 'fitted',
    name: 'Fitted',
  }
}

/** For a side that faces along the x axis: the first at the head, the rest to either hand and then in ranks behind. */
function station(place: number, radius: number): Vector {
  const file = place % SHIPS_ABREAST
  const r = Math.ceil(file / 2) * (file % 2 === 0 ? -1 : 1)
  return centreOfHex({ q: -radius - Math.floor(place / SHIPS_ABREAST) - Math.ceil(r / 2), r })
}

/** The campaign's own start if this is its scale, and otherwise the reach of the longest beam. */
export function usualHexesApart(setup: Setup, rules: Rules): number {
  const { scale, battleStart } = rules.campaign
  if (battleStart && setup.scale === scale) return battleStart.hexesApart
  return Math.min(longestBeamKm(setup, rules) / hexKm(setup.scale), MOST_HEXES_APART)
}

/** Every side takes the same formation, turned about the centre of the map and bow on, and has an even share of the speed. */
export function deployed(
  setup: Setup,
  rules: Rules,
  apartHexes = usualHexesApart(setup, rules),
  closingKms = 0,
): Setup {
  const count = Math.max(setup.sides.length, 2)
  const radius = Math.max(Math.floor(apartHexes / 2 / Math.sin(Math.PI / count) + 1e-9), 1)
  const { onHexes } = movementSystemOf(setup)
  const share = closingKms / kmsOfSpeed(1, setup.scale) / 2 / Math.sin(Math.PI / count)
  const speed = onHexes ? Math.round(share) : share
  const fitsHexes = HEXSIDES % count === 0 || onHexes
  const stations = setup.sides.map(() => new Map<string, number>())
  const ships = setup.ships.map((ship, id): Entrant => {
    const taken = required(stations[ship.side])
    const unit = ship.flight === null ? `ship ${id}` : `flight ${ship.flight}`
    if (ship.carrier === null && !taken.has(unit)) taken.set(unit, taken.size)
    const [ahead, right] = station(taken.get(unit) ?? 0, radius)
    const facing = pointing((ship.side * 360) / count)
    const position = plus(times(facing, ahead), starboardOf(facing), right)
    const bow = fitsHexes ? throughHexside(hexsideOf(facing)) : facing
    return {
      ...ship,
      placement: {
        position: fitsHexes ? snapped(position) : position,
        velocity: times(bow, speed),
        bow,
        roll: 0,
      },
    }
  })
  return { ...setup, ships }
}

/** How the first ships of the first two sides begin. */
export function startOf({ ships, scale }: Pick<Setup, 'ships' | 'scale'>): BattleStart {
  const placementOf = (side: number): Placement =>
    required(ships.find((ship) => ship.side === side && startsOnMap(ship))).placement
  const [one, other] = [placementOf(0), placementOf(1)]
  const offset = minus(other.position, one.position)
  const closing = closingSpeed(offset, minus(other.velocity, one.velocity))
  return { hexesApart: lengthOf(offset), closingKms: kmsOfSpeed(closing, scale) }
}
