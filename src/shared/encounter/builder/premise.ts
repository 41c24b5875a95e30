// What an encounter is about, which is settled before any of its figures are tuned.
import { isFighting } from '../../battle/battle'
import { sideName } from '../../battle/agenda'
import { figuresAt, sceneOf } from '../../battle/scene'
import { layOut } from '../../battle/start'
import type { Design } from '../../design/design'
import type { Dice } from '../../dice-source'
import { anyOf, anySeed, favouring, shuffled } from '../../generator/choosing'
import { likelyRole } from '../../generator/likely-role'
import { naviesOf } from '../../generator/navies'
import { offeredHulls } from '../../generator/ship/build-plan'
import { required } from '../../required'
import { failure, success, type Result } from '../../result'
import type { Navy } from '../../rules/navy'
import type { Rules } from '../../rules/rules'
import { DEFAULT_DOCTRINE } from '../../simulation/doctrines'
import { sideOf, type EncounterSide, type ObjectiveKind, type StartKind } from '../encounter'
import { FOE_IDS, FOES, type Foe } from '../foes'
import { canMove, isArmed } from '../obstacles'
import { matchupOfEncounter } from '../staging'
import type { EncounterOrder } from './order'

const MOST_SIZES_LARGER = 2
const MILITARY_ROLES: readonly string[] = ['fighter', 'patrol', 'warship', 'carrier', 'drone']

/** The starts in which an objective makes sense, where that is not all of them. */
const STARTS_FOR: Readonly<Partial<Record<ObjectiveKind, readonly StartKind[]>>> = {
  escape: ['chase', 'ambush'],
  'get-past': ['head-on', 'fast-pass'],
  destroy: ['head-on', 'ambush', 'fast-pass'],
  disable: ['head-on', 'fast-pass'],
}

export interface Party {
  readonly side: EncounterSide
  readonly name: string
  /** Of each ship that starts on the map. */
  readonly designs: readonly Design[]
  /** With carried craft and reinforcements. */
  readonly ships: number
  readonly isArmed: boolean
  readonly isMilitary: boolean
  readonly canMove: boolean
  /** The GM has marked the ship that it would protect. */
  readonly hasKeyShip: boolean
}

export interface Premise {
  readonly order: EncounterOrder
  readonly rules: Rules
  readonly party: Party
  readonly objective: ObjectiveKind
  readonly start: StartKind
  readonly foe: Foe
  /** For a foe that has no names of its own. */
  readonly navy?: Navy
  /** For all that is rolled in building its ships, so that a like recipe gives a like encounter. */
  readonly seed: number
}

/** As it would turn out against itself, which shows any fault that would keep it from a battle. */
export function partyOf({ encounter }: EncounterOrder, rules: Rules): Result<Party> {
  const given = required(encounter.sides[0])
  const forces = given.forces.filter(({ isSuggested }) => !isSuggested)
  const side = { ...given, forces, doctrine: given.doctrine === 'flee' ? DEFAULT_DOCTRINE : given.doctrine }
  const mirrored = { ...encounter, sides: [sideOf(forces), sideOf(forces)], planets: [] }
  const mirror = matchupOfEncounter(mirrored, 0, rules)
  const battle = mirror.ok ? layOut(mirror.value.setup, rules) : mirror
  if (!battle.ok) return battle
  const scene = sceneOf(battle.value, rules)
  const ships = scene.ships.filter((ship) => ship.side === 0)
  const armed = ships.filter((ship) => isArmed(scene, ship))
  return success({
    side,
    name: sideName(scene, 0),
    designs: ships.filter(isFighting).map(({ id }) => figuresAt(scene, id).design),
    ships: ships.length,
    isArmed: armed.length > 0,
    isMilitary: armed.some(({ id }) => MILITARY_ROLES.includes(likelyRole(figuresAt(scene, id)).id)),
    canMove: canMove(scene, 0),
    hasKeyShip: forces.some(({ plans }) => Object.values(plans).some((plan) => plan?.isKey)),
  })
}

/** The one that was asked for, or else those that suit the party. */
export function objectivesFor({ objective }: EncounterOrder, party: Party): Result<readonly ObjectiveKind[]> {
  const needsWeapon = objective === 'destroy' || objective === 'disable' || objective === 'protect'
  if (needsWeapon && !party.isArmed)
    return failure(
      'unarmed',
      `${party.name} has no working weapon, so it can ${objective} nothing. It could ${party.canMove ? 'escape, get past or ' : ''}hold out.`,
    )
  if ((objective === 'escape' || objective === 'get-past') && !party.canMove)
    return failure('no-drive', `${party.name} has no working drive, so it can go nowhere. It could hold out.`)
  if (objective) return success([objective])
  const running: ObjectiveKind[] = party.canMove ? ['escape', 'get-past'] : []
  if (party.isMilitary) return success(['destroy'])
  return success([...(party.isArmed ? ['destroy' as const] : []), ...running, 'hold-out'])
}

function startsFor(
  order: EncounterOrder,
  party: Party,
  objective: ObjectiveKind,
  foe: Foe,
): readonly StartKind[] {
  if (order.keepsStart) return [order.encounter.start.kind]
  if (order.start) return [order.start]
  if (!party.canMove) return ['planet']
  const sensible = STARTS_FOR[objective] ?? foe.starts
  const suited = foe.starts.filter((start) => sensible.includes(start))
  return suited.length > 0 ? suited : sensible
}

/** The hulls that this foe may bring against this party, smallest first. */
export function sizesFor({ sizes }: Foe, { designs }: Party, rules: Rules): number[] {
  const most = Math.min(sizes.most, Math.max(largestSm(designs) + MOST_SIZES_LARGER, sizes.least))
  return offeredHulls(rules).flatMap(({ sm }) => (sm >= sizes.least && sm <= most ? sm : []))
}

function largestSm(designs: readonly Design[]): number {
  return Math.max(...designs.map(({ sm }) => sm))
}

/** A merchant may be larger than any of the foe's hulls, but a warship may not. */
function suits({ preys, sizes }: Foe, { designs, isMilitary }: Party): boolean {
  const sm = largestSm(designs)
  if (preys === (isMilitary ? 'civil' : 'armed')) return false
  return sm >= sizes.least && sm <= sizes.most + (isMilitary ? 0 : MOST_SIZES_LARGER)
}

/** Without end: each objective and each foe has its turn before any has a second. */
export function* premisesFor(
  { order, rules, party }: Pick<Premise, 'order' | 'rules' | 'party'>,
  objectives: readonly ObjectiveKind[],
  dice: Dice,
): Generator<Premise, never> {
  const suited = FOE_IDS.filter((id) => suits(FOES[id], party))
  const foes = shuffled(order.foe ? [order.foe] : suited.length > 0 ? suited : FOE_IDS, dice)
  const inTurn = shuffled(objectives, dice)
  for (let turn = 0; ; turn++) {
    const objective = required(inTurn[turn % inTurn.length])
    const sensible = order.start ? [order.start] : STARTS_FOR[objective]
    const fitting = favouring(foes, (id) => FOES[id].starts.some((start) => sensible?.includes(start)))
    const foe = FOES[required(fitting[turn % fitting.length])]
    const start = required(anyOf(startsFor(order, party, objective, foe), dice))
    const navy = foe.bands ? undefined : anyOf(naviesOf(order.campaign), dice)
    yield { order, rules, party, objective, start, foe, navy, seed: anySeed(dice) }
  }
}
