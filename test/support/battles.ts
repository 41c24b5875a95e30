import { isFighting, type Battle } from '@shared/battle/battle'
import type { BattleEvent } from '@shared/battle/events'
import { setUp, type Terms } from '@shared/battle/forces'
import { ORIGIN, pointing } from '@shared/battle/geometry/space'
import { describeEvent } from '@shared/battle/log'
import { storedNames } from '@shared/battle/log-names'
import type { Placement } from '@shared/battle/movement/movement-system'
import type { Order } from '@shared/battle/orders'
import { expectedAt, moveTowards, nearestEnemy } from '@shared/battle/plotting'
import { sceneOf } from '@shared/battle/scene'
import type { Entrant, Setup } from '@shared/battle/setup'
import { startBattle } from '@shared/battle/start'
import { step } from '@shared/battle/step'
import type { Design } from '@shared/design/design'
import { emptyFleet, newShip, type Fleet } from '@shared/fleet/fleet'
import { coreRules } from '@shared/rules/core'
import { valueOf } from './ships'

export function fleetOf(name: string, designs: Design[]): Fleet {
  const kinds = [...new Set(designs)]
  return {
    ...emptyFleet(name),
    designs: Object.fromEntries(kinds.map((design, index) => [`d${index}`, design])),
    ships: designs.map((design, index) =>
      newShip(`s${index}`, `${name} ${index + 1}`, `d${kinds.indexOf(design)}`),
    ),
  }
}

export const several = (count: number, design: Design) => Array<Design>(count).fill(design)

/** Blue, Red and Green, as B1 deploys them. */
export function setupOf(sides: Design[][], terms: Terms = {}): Setup {
  const forces = sides.map((designs, side) => {
    const name = ['Blue', 'Red', 'Green'][side]!
    return { contingents: [{ fleetId: name, fleet: fleetOf(name, designs) }] }
  })
  return setUp(forces, terms, coreRules)
}

export type Posting = Partial<Placement> & Partial<Omit<Entrant, 'placement'>>

/** With its ships put by hand, in order: at rest and facing along the x axis, unless told otherwise. */
export function battleWith(sides: Design[][], postings: Posting[], terms: Terms = {}): Battle {
  const setup = setupOf(sides, terms)
  const ships = setup.ships.map((ship, id) => {
    const {
      position = ship.placement.position,
      velocity = ORIGIN,
      bow = pointing(0),
      roll = 0,
      ...rest
    } = postings[id] ?? {}
    return { ...ship, ...rest, placement: { position, velocity, bow, roll } }
  })
  return valueOf(startBattle({ ...setup, ships }, coreRules))
}

export const END: Order = { kind: 'end-phase' }
export const look = (battle: Battle) => sceneOf(battle, coreRules)

/** As it is stored. */
export const lineOf = (battle: Battle, event: BattleEvent) =>
  describeEvent(storedNames(look(battle)), event, 0)

export function after(battle: Battle, ...orders: Order[]): Battle {
  return orders.reduce((state, order) => valueOf(step(state, order, coreRules)), battle)
}

export function refusalOf(battle: Battle, order: Order) {
  const result = step(battle, order, coreRules)
  return result.ok ? null : result
}

/** Initiative is rolled so that ships of like Hnd move in the order of their numbers. */
export function toMovement(battle: Battle): Battle {
  const leaders = battle.ships.filter((ship) => isFighting(ship) && (ship.flight?.[0] ?? ship.id) === ship.id)
  return after(battle, {
    kind: 'end-phase',
    rolls: leaders.map((_, place) => 1 + Math.round((19 * place) / (leaders.length - 1))),
  })
}

export const toFire = (battle: Battle) => after(battle, END, END)
export const nextRound = (battle: Battle) => after(battle, END, END, END)

export function eventsOf<Kind extends Battle['events'][number]['kind']>({ events }: Battle, kind: Kind) {
  return events.filter((event): event is Extract<typeof event, { kind: Kind }> => event.kind === kind)
}

/** The next order of a captain who makes for the nearest enemy and fires at will. */
export function charge(battle: Battle, last?: Order): Order {
  if (battle.phase === 'fire' && last?.kind !== 'fire-at-will') return { kind: 'fire-at-will' }
  if (battle.phase !== 'movement') return END
  const scene = look(battle)
  const ship = scene.ships[scene.queue[0]!]!
  const enemy = nearestEnemy(scene, ship)
  if (!enemy || ship.fleeing || ship.mission) return { kind: 'coast', ships: [ship.id] }
  const { move, strikes } = moveTowards(scene, ship, expectedAt(scene, enemy))
  return strikes ? { kind: 'coast', ships: [ship.id] } : { kind: 'move', ship: ship.id, move }
}

export function fought(setup: Setup) {
  const states = [valueOf(startBattle(setup, coreRules))]
  const orders: Order[] = []
  while (states.at(-1)!.phase !== 'over') {
    orders.push(charge(states.at(-1)!, orders.at(-1)))
    states.push(after(states.at(-1)!, orders.at(-1)!))
  }
  return { states, orders, last: states.at(-1)! }
}
