// Storing a battle, changing the rules under it, and playing on, as the battle screen does.
import { openBattle, withLatest } from '@shared/battle/checkpoint'
import { replayedLogAt, reportAt } from '@shared/battle/history'
import type { BattleRecord } from '@shared/battle/record'
import { replay, replayOnward, stateAt, type BattleHistory } from '@shared/battle/replay'
import type { Setup } from '@shared/battle/setup'
import { withOrders } from '@shared/battle/undo'
import { battleAsJson, readBattle } from '@shared/formats/battle-file'
import { NO_CAMPAIGN } from '@shared/rules/campaign'
import { coreRules } from '@shared/rules/core'
import type { Rules } from '@shared/rules/rules'
import { ordersToEndPhase, withCaptainsTurns } from '@shared/simulation/captain-turns'
import { step } from '@shared/battle/step'
import { valueOf } from './ships'

export interface OpenedBattle {
  record: BattleRecord
  history: BattleHistory
}

export const TODAY = { release: 'test', data: 'test' }

/** One figure, or one for each TL. */
const weaker = (thrust: unknown) =>
  JSON.parse(JSON.stringify(thrust), (_, value) => (typeof value === 'number' ? value * 0.8 : value))

/** The data of an imagined later release: 5% more HP at SM+9, harder-hitting weapons and weaker drives. */
export function altered(rules: Rules): Rules {
  const copy = structuredClone(rules)
  for (const hull of Object.values(copy.hulls))
    if (hull.sm === 9) Object.assign(hull, { baseHp: hull.baseHp * 1.05 })
  for (const { beam, projectile } of Object.values(copy.weaponSizes).filter(({ size }) => size >= 4))
    for (const damage of [beam, projectile]) Object.assign(damage, { dice: damage.dice + 1 })
  for (const system of copy.systems.values())
    if (system.kind === 'engine') Object.assign(system.thrust, { amount: weaker(system.thrust.amount) })
  return copy
}

export const asJson = (value: unknown) => JSON.parse(JSON.stringify(value))

/** As it comes back from a backup, to a release with these rules. */
export function reopened(record: BattleRecord, rules: Rules): OpenedBattle {
  const read = valueOf(readBattle(asJson(battleAsJson(record))))
  return { record: read, history: valueOf(openBattle(read, rules)) }
}

/** Saved with other orders. */
export function changed(opened: OpenedBattle, change: (record: BattleRecord) => BattleRecord): OpenedBattle {
  const record = change(opened.record)
  const history = replayOnward(opened.history, record.orders)
  return { record: withLatest(record, history, TODAY), history }
}

export function begun(setup: Setup, rules = coreRules): OpenedBattle {
  const record = { name: 'Ceres', setup, orders: [], campaign: NO_CAMPAIGN }
  return changed({ record, history: valueOf(replay(record, rules)) }, (same) => same)
}

export const stateOf = ({ history }: OpenedBattle) => stateAt(history, history.last)

/** With captains on every side, so many phases are ended, or as many as the battle has left. */
export function playedOn(start: OpenedBattle, phases = Infinity): OpenedBattle {
  const { rules } = start.history
  const captains = start.record.setup.sides.map(() => 'close')
  let opened = start
  for (let phase = 0; phase < phases && stateOf(opened).phase !== 'over'; phase++) {
    const { last, orders, battle } = ordersToEndPhase(stateOf(opened), captains, rules)
    const ended = last
      ? { orders: [...orders, last], battle: valueOf(step(battle, last, rules)) }
      : { orders, battle }
    opened = changed(opened, (record) => withOrders(record, withCaptainsTurns(ended, captains, rules).orders))
  }
  return opened
}

/** In the words in which it is stored, on both sides of a change of rules. */
export const wholeLog = (history: BattleHistory) => [
  ...(history.resumedFrom?.log ?? []),
  ...replayedLogAt(history, history.last).map((entry) => entry.withWorking()),
]

/** All that the battle's screen shows at its end. */
export function onShow(opened: OpenedBattle) {
  const { history } = opened
  return asJson({
    state: { ...stateOf(opened), setup: undefined, events: undefined },
    log: wholeLog(history).map((line) => ({ ...line, working: undefined })),
    report: reportAt(history, history.last),
  })
}
