// A battle with the rules looked up. Every question about a battle is put to its scene.
import { assess, type Assessment } from '../design/assessment'
import { titleOf } from '../design/design'
import type { CurrentStats } from '../ship/current-stats'
import type { Person } from '../fleet/people'
import { postsOf, type CrewPost } from '../fleet/posts'
import { hexKm, kmsOfSpeed } from '../flight/scales'
import { hullStateAt } from '../gunnery/hull-rolls'
import { memoised } from '../memo'
import { failure, success, type Result } from '../result'
import { mapped } from '../mapped'
import { required } from '../required'
import { withOptions, type Rules } from '../rules/rules'
import type { Options } from '../rules/options'
import { inSentence } from '../words'
import { isFighting, type Battle, type Combatant } from './battle'
import { FATES } from './fates'
import { CURRENT_EDITION, type Edition } from './editions'
import type { PlanetInTheWay } from './geometry/planets'
import type { MovementSystem } from './movement/movement-system'
import { movementSystemOf } from './movement/movement-systems'
import { recentStatsOf, type RecentStats } from './recent-stats'
import type { Setup } from './setup'

/** What follows from the setup alone, worked out once. */
export interface BattleContext {
  /** With the battle's own options. */
  readonly rules: Rules
  readonly edition: Edition
  /** By ship. */
  readonly figures: readonly Assessment[]
  readonly stats: readonly RecentStats[]
  /** B22: by ship, and empty unless the crews roll. */
  readonly posts: readonly (readonly CrewPost[])[]
  readonly movementSystem: MovementSystem
  readonly hexKm: number
  /** The km/s in one hex a round. */
  readonly kmsPerSpeed: number
  readonly obstacles: readonly PlanetInTheWay[]
}

export interface Scene extends Battle {
  readonly context: BattleContext
}

/** Setups that share their options and designs, as a simulation's do, share their assessments too. */
export const rulesWith = memoised((rules: Rules, options: Partial<Options>): Rules =>
  withOptions(rules, options),
)

const postsAboard = memoised(postsOf)
const NOBODY: readonly Person[] = []

export const battleContextOf = memoised((setup: Setup, given: Rules): BattleContext => {
  const rules = rulesWith(given, setup.options)
  const movementSystem = movementSystemOf(setup)
  const km = hexKm(setup.scale)
  const bodies = setup.mapless
    ? []
    : setup.planets.filter(({ diameterKm }) => diameterKm >= rules.battle.blockingBodyKm)
  const figures = mapped(setup.ships, ({ design }) => assess(required(setup.designs[design]), rules))
  return {
    rules,
    edition: CURRENT_EDITION,
    figures,
    stats: mapped(figures, recentStatsOf),
    posts: rules.options.crewRolls
      ? mapped(setup.ships, ({ people = NOBODY }, id) => postsAboard(required(figures[id]), people))
      : [],
    movementSystem,
    hexKm: km,
    kmsPerSpeed: kmsOfSpeed(1, setup.scale),
    obstacles: bodies.map(({ name, position, diameterKm }) => ({
      name,
      position,
      radius: Math.max(diameterKm / km, movementSystem.onHexes ? 1 : 0) / 2,
    })),
  }
})

const inOtherEdition = memoised((usual: BattleContext, edition: Edition): BattleContext => {
  const figures = usual.figures.map(({ design }) => assess(edition.designAsPlayed(design), usual.rules))
  return { ...usual, edition, figures, stats: figures.map(recentStatsOf) }
})

export function contextInEdition(setup: Setup, rules: Rules, edition: Edition): BattleContext {
  const usual = battleContextOf(setup, rules)
  return edition === usual.edition ? usual : inOtherEdition(usual, edition)
}

export function sceneOf(battle: Battle, rules: Rules, edition: Edition = CURRENT_EDITION): Scene {
  // Captains ask for a scene at every order, and a spread would take several times as long.
  const {
    setup,
    round,
    phase,
    sides,
    ships,
    queue,
    salvos,
    arriving,
    bombs,
    serial,
    diceState,
    lotState,
    ending,
    events,
  } = battle
  return {
    setup,
    round,
    phase,
    sides,
    ships,
    queue,
    salvos,
    arriving,
    bombs,
    serial,
    diceState,
    lotState,
    ending,
    events,
    context: contextInEdition(setup, rules, edition),
  }
}

export function shipAt({ ships }: Battle, id: number): Combatant {
  return required(ships[id])
}

export function shipNameOf({ setup }: Pick<Battle, 'setup'>, id: number): string {
  return titleOf(required(setup.ships[id]))
}

export function figuresAt({ context }: Scene, id: number): Assessment {
  return required(context.figures[id])
}

export function statsNow(scene: Scene, { id, condition }: Combatant): CurrentStats {
  return required(scene.context.stats[id])(condition)
}

/** B2: as it fires, dodges and intercepts, which damage does not change until the round is over. */
export function statsInFirePhase(scene: Scene, { id, opening, condition }: Combatant): CurrentStats {
  return required(scene.context.stats[id])(opening ?? condition)
}

/** Damage has already destroyed it, though it stays until the round ends. */
export function isWrecked(scene: Scene, { id, condition }: Combatant): boolean {
  const figures = figuresAt(scene, id)
  return hullStateAt(figures.hp.value - condition.hpLost, figures).kind === 'destroyed'
}

/** The craft of its flight that are in action, or else the ship alone. */
export function unitOf(battle: Battle, ship: Combatant): Combatant[] {
  return ship.flight ? ship.flight.map((id) => shipAt(battle, id)).filter(isFighting) : [ship]
}

/** B20 */
export function isSurprised({ round, setup }: Battle, { side }: Combatant): boolean {
  return round === 1 && Boolean(setup.sides[side]?.surprised)
}

export function enemiesOf({ ships }: Battle, side: number): Combatant[] {
  return ships.filter((other) => other.side !== side && isFighting(other))
}

export const NO_SUCH_SHIP = failure('no-such-ship', 'There is no such ship in this battle.')

/** For a number that came with an order. */
export function inAction(battle: Battle, id: number): Result<Combatant> {
  const ship = battle.ships[id]
  if (!ship) return NO_SUCH_SHIP
  if (isFighting(ship)) return success(ship)
  return failure(
    'not-in-action',
    `${shipNameOf(battle, id)} ${ship.fate === 'fled' ? 'has' : 'is'} ${inSentence(FATES[ship.fate])}.`,
  )
}

export function allInAction(battle: Battle, ids: readonly number[]): Result<Combatant[]> {
  if (ids.length === 0) return failure('no-such-ship', 'Choose a ship first.')
  const fault = ids.map((id) => inAction(battle, id)).find((found) => !found.ok)
  return fault ?? success([...new Set(ids)].map((id) => shipAt(battle, id)))
}

export function enemyInAction(battle: Battle, side: number, id: number): Result<Combatant> {
  const target = inAction(battle, id)
  return target.ok && target.value.side === side
    ? failure('friendly', `${shipNameOf(battle, id)} is on the same side.`)
    : target
}
