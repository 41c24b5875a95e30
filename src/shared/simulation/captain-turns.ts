// When the captains of the sides that no player runs give their orders.
import { agendaOf } from '../battle/agenda'
import type { Battle } from '../battle/battle'
import type { Order } from '../battle/orders'
import type { BattleRecord } from '../battle/record'
import { sceneOf, shipAt } from '../battle/scene'
import { step } from '../battle/step'
import type { Rules } from '../rules/rules'
import { captainsOrders } from './captain'
import { DOCTRINE_IDS, type Doctrine } from './doctrines'

type Captains = BattleRecord['captains']

/** Orders, and the battle that they lead to. */
export interface OrderSequence {
  readonly orders: readonly Order[]
  readonly battle: Battle
}

export function doctrineOf(captains: Captains, side: number | null): Doctrine | undefined {
  return DOCTRINE_IDS.find((id) => side !== null && id === captains?.[side])
}

function extended(run: OrderSequence, orders: readonly Order[], rules: Rules): OrderSequence {
  return orders.reduce((before, order) => {
    const next = step(before.battle, order, rules, 'outcomes')
    return next.ok ? { orders: [...before.orders, order], battle: next.value } : before
  }, run)
}

function withSide(run: OrderSequence, side: number | null, captains: Captains, rules: Rules): OrderSequence {
  const doctrine = doctrineOf(captains, side)
  return doctrine && side !== null
    ? extended(run, captainsOrders(run.battle, side, doctrine, rules), rules)
    : run
}

/** They move and intercept for as long as it is their turn. */
export function withCaptainsTurns(start: OrderSequence, captains: Captains, rules: Rules): OrderSequence {
  for (let run = start; ;) {
    const next = withSide(run, agendaOf(sceneOf(run.battle, rules)).side, captains, rules)
    if (next === run) return run
    run = next
  }
}

/** To end a phase: what the captains do first, and then the order that ends it, if one is still needed. */
export function ordersToEndPhase(
  battle: Battle,
  captains: Captains,
  rules: Rules,
): OrderSequence & { readonly last: Order | null } {
  const start: OrderSequence = { orders: [], battle }
  const ships = battle.queue.filter((id) => !doctrineOf(captains, shipAt(battle, id).side))
  if (ships.length < battle.queue.length)
    return { ...start, last: ships.length > 0 ? { kind: 'coast', ships } : null }
  const isOpen = battle.phase === 'orders' || battle.phase === 'fire'
  const run = isOpen
    ? battle.sides.reduce((before, _, side) => withSide(before, side, captains, rules), start)
    : start
  return { ...run, last: run.battle.phase === battle.phase ? { kind: 'end-phase' } : null }
}
