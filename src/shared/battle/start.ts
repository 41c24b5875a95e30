// B1: from a setup to the first round.
import { titleOf } from '../design/design'
import { currentStatsOf } from '../ship/current-stats'
import { hexKm } from '../flight/scales'
import { failure, success, type Failure, type Result } from '../result'
import { seedDice } from '../dice-source'
import { mapped } from '../mapped'
import { required } from '../required'
import type { Rules } from '../rules/rules'
import { NOTHING_FIRED, type Battle, type Combatant } from './battle'
import { secondsToProtect } from './crew-harm'
import { flightFault } from './flights'
import { obstacleOn } from './geometry/planets'
import { isFinite } from './geometry/space'
import type { Placement } from './movement/movement-system'
import { startsOnMap } from './objectives'
import { battleContextOf, shipNameOf, type BattleContext } from './scene'
import { keyShipOf, type Entrant, type Setup } from './setup'

export function isPlacement({ position, velocity, bow, roll }: Placement): boolean {
  return [position, velocity, bow].every(isFinite) && Number.isFinite(roll)
}

function isCarriedSoundly(ships: readonly Entrant[], ship: Entrant): boolean {
  let holder: Entrant | undefined = ship
  for (let depth = 0; holder?.side === ship.side && depth < ships.length; depth++) {
    if (holder.carrier === null) return true
    holder = ships[holder.carrier]
  }
  return false
}

function shapeFault({ scale, sides, ships, designs, planets }: Setup): Failure | undefined {
  if (![hexKm(scale), scale.roundSeconds].every((size) => size > 0 && Number.isFinite(size)))
    return failure('bad-scale', 'A hex and a round must each be more than nothing.')
  if (sides.length < 2) return failure('one-side', 'A battle needs two sides or more.')
  const empty = sides.find((_, side) => !ships.some((ship) => ship.side === side))
  if (empty) return failure('empty-side', `${titleOf(empty)} has no ship that can fight.`)
  const stray = ships.find(
    (ship) =>
      !sides[ship.side] ||
      !designs[ship.design] ||
      !isPlacement(ship.placement) ||
      !isCarriedSoundly(ships, ship),
  )
  if (stray)
    return failure(
      'invalid',
      `${titleOf(stray)} needs a side, a design, and a place on the map or aboard a ship of its side.`,
    )
  const late = sides.find((_, side) => !ships.some((ship) => ship.side === side && startsOnMap(ship)))
  if (late) return failure('empty-side', `${titleOf(late)} needs a ship that is there from the first round.`)
  const aimless = sides.find((side) => !ships[keyShipOf(side) ?? 0])
  if (aimless) return failure('invalid', `The objective of ${titleOf(aimless)} names no ship of this battle.`)
  const shapeless = planets.find(
    ({ position, diameterKm }) => !isFinite(position) || !(diameterKm > 0 && Number.isFinite(diameterKm)),
  )
  return shapeless && failure('invalid', `${titleOf(shapeless)} needs a place and a diameter.`)
}

/** The ships that have this one's side and flight number. */
function matesOf({ ships }: Setup, { side, flight }: Entrant): number[] {
  return flight === null
    ? []
    : ships.flatMap((other, id) => (other.side === side && other.flight === flight ? [id] : []))
}

function combatantOf(setup: Setup, context: BattleContext, entrant: Entrant, id: number): Combatant {
  const { side, crewScore, condition, carrier, arrives } = entrant
  const flying =
    carrier === null ? matesOf(setup, entrant).filter((mate) => setup.ships[mate]?.carrier === null) : []
  const motion = context.movementSystem.place(required(setup.ships[flying[0] ?? id]).placement)
  return {
    id,
    side,
    fate: carrier !== null ? 'aboard' : arrives === undefined ? 'fighting' : 'awaited',
    fleeing: false,
    crewScore,
    condition,
    opening: null,
    motion,
    from: motion.position,
    arrived: 0,
    initiative: 0,
    feltG: 0,
    plume: null,
    unprotectedSeconds: entrant.unprotected ? secondsToProtect(context.rules) : undefined,
    isSilenced: setup.sides[side]?.surprised || undefined,
    succeeded: undefined,
    mending: undefined,
    fired: NOTHING_FIRED,
    packsLaunched: 0,
    ramming: null,
    flight: flying.length > 0 ? flying : null,
    mission: null,
    carrier,
    hangarSeconds: 0,
    nextPower: null,
    explodesAfter: null,
    hpLostRolled: condition.hpLost,
    sectionsRolled: currentStatsOf(required(context.figures[id]), condition).sectionsLost.length,
  }
}

/** Of a setup that is known to be sound. A flight starts where its first craft is placed. */
export function firstRoundOf(setup: Setup, context: BattleContext): Battle {
  return {
    setup,
    round: 1,
    phase: 'orders',
    sides: setup.sides.map(({ assignsInterception }) => ({ assignsInterception, shaken: false })),
    ships: mapped(setup.ships, (entrant, id) => combatantOf(setup, context, entrant, id)),
    queue: [],
    salvos: [],
    arriving: [],
    bombs: [],
    serial: 0,
    diceState: seedDice(setup.seed, setup.stream),
    lotState: seedDice(~setup.seed, ~setup.stream),
    ending: null,
    events: [{ kind: 'round', round: 1 }],
  }
}

/** The first round, even if a ship has been put inside a planet. */
export function layOut(setup: Setup, rules: Rules): Result<Battle> {
  const fault = shapeFault(setup)
  if (fault) return fault
  const context = battleContextOf(setup, rules)
  for (const entrant of setup.ships) {
    const badFlight = flightFault(matesOf(setup, entrant).map((mate) => required(context.figures[mate])))
    if (badFlight) return badFlight
  }
  return success(firstRoundOf(setup, context))
}

export function planetFault(battle: Battle, rules: Rules): Failure | undefined {
  const { obstacles } = battleContextOf(battle.setup, rules)
  for (const { id, carrier, motion } of battle.ships) {
    const planet = carrier === null && obstacleOn(obstacles, motion.position, motion.position)
    if (planet) return failure('blocked', `${shipNameOf(battle, id)} is inside ${titleOf(planet)}.`)
  }
  return undefined
}

export function startBattle(setup: Setup, rules: Rules): Result<Battle> {
  const battle = layOut(setup, rules)
  return (battle.ok && planetFault(battle.value, rules)) || battle
}
