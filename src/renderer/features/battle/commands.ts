// Giving orders: each is judged, rolled for, answered by the captains and saved.
import type { Undoable } from '@renderer/action'
import type { Battle } from '@shared/battle/battle'
import { withNamesKnownTo } from '@shared/battle/known-scene'
import type { Order } from '@shared/battle/orders'
import { givenAgain, takenBack, withOrders } from '@shared/battle/undo'
import type { BattleRecord } from '@shared/battle/record'
import { sceneOf } from '@shared/battle/scene'
import { step } from '@shared/battle/step'
import { ordersFault } from '@shared/formats/battle-file'
import type { Roll, WantedRoll } from '@shared/dice-source'
import { capitalised } from '@shared/words'
import { useLocalStorage } from '@vueuse/core'
import { computed, proxyRefs, shallowRef, watch, type Ref } from 'vue'
import { ordersToEndPhase, withCaptainsTurns, type OrderSequence } from '@shared/simulation/captain-turns'
import type { PlayersView } from './kept-view'
import { firstOwnStep, stepsAfter } from './players-steps'
import { nextRollToAsk, type Headed } from './real-dice'
import type { Timeline } from './timeline'

/** An order that waits for real dice. */
export interface Asking {
  readonly before: OrderSequence
  readonly order: Order
  readonly rolls: readonly Headed<Roll>[]
  readonly wanted: Headed<WantedRoll>
}

export interface Commands extends Undoable {
  /** Why the last order was refused. */
  refusal: string
  usesRealDice: boolean
  asking: Asking | null
  give(order: Order): void
  endPhase(): void
  /** A total from real dice, or null to have the app make that roll, or all the rest. */
  answer(total: number | null | 'rest'): void
  setCaptains(side: number, doctrine: string): void
}

export function createCommands(
  record: Ref<BattleRecord>,
  timeline: Timeline,
  view: Ref<PlayersView | null>,
): Commands {
  const { rules } = timeline.history
  const refusal = shallowRef('')
  const usesRealDice = useLocalStorage('real-dice', false)
  const asking = shallowRef<Asking | null>(null)
  const now = (): OrderSequence => ({ orders: [], battle: timeline.trueScene })
  /** Undo and redo reach no order before this place. */
  const firstStep = computed(() =>
    view.value ? (firstOwnStep(view.value.steps, record.value) ?? Infinity) : 0,
  )

  watch(
    () => timeline.scene,
    () => ([refusal.value, asking.value] = ['', null]),
  )

  function keep(run: OrderSequence, into = record.value): void {
    const { orders } = withCaptainsTurns(run, into.captains, rules)
    const changed = withOrders(into, orders)
    const fault = ordersFault(orders) ?? timeline.save(changed)
    if (fault) refusal.value = fault.message
    else if (view.value && orders.length > 0)
      view.value = { ...view.value, steps: stepsAfter(view.value.steps, into, changed) }
  }

  /** The players are told why in the names that they know. */
  function refuse(battle: Battle, order: Order, reason: string): void {
    const { seenBy } = timeline.scene
    const named = seenBy === undefined ? undefined : withNamesKnownTo(sceneOf(battle, rules), seenBy)
    const retried = named && step(named, order, rules, 'outcomes')
    refusal.value = retried?.ok === false ? capitalised(retried.message) : reason
  }

  function carryOut(before: OrderSequence, given: Order, asks = usesRealDice.value): void {
    const { order, rolls, wanted } = asks
      ? nextRollToAsk(before.battle, given, rules, timeline.scene.seenBy)
      : { order: given, rolls: [], wanted: null }
    const orders = [...before.orders, order]
    const next = timeline.tryOut(orders)
    if (!next.ok) return refuse(before.battle, order, next.message)
    refusal.value = ''
    asking.value = wanted && { before, order, rolls, wanted }
    if (!wanted) keep({ orders, battle: next.value })
  }

  function isLive(): boolean {
    if (!timeline.isLive) refusal.value = 'This is a replay. Go to its end, or play on from here in a copy.'
    return timeline.isLive
  }

  function endPhase(): void {
    if (!isLive()) return
    const { seenBy, phase, queue, ships } = timeline.scene
    // The players cannot make the other side coast.
    if (seenBy !== undefined && phase === 'movement')
      return carryOut(now(), { kind: 'coast', ships: queue.filter((id) => ships[id]?.side === seenBy) })
    const { last, ...before } = ordersToEndPhase(timeline.trueScene, record.value.captains, rules)
    if (last) carryOut(before, last)
    else keep(before)
  }

  function answer(total: number | null | 'rest'): void {
    if (!asking.value) return
    const { before, order } = asking.value
    if (total === 'rest') carryOut(before, order, false)
    else carryOut(before, { ...order, rolls: [...(order.rolls ?? []), total] }, true)
  }

  function setCaptains(side: number, doctrine: string): void {
    const { setup, captains: before } = record.value
    const captains = setup.sides.map((_, each) => (each === side ? doctrine : before?.[each]) || null)
    if (timeline.isLive) keep(now(), { ...record.value, captains })
    else record.value = { ...record.value, captains }
  }

  /** An order that was undone under earlier rules may be refused under today's. */
  function undoOrRedo(change: typeof takenBack): void {
    const fault = timeline.save(change(record.value))
    if (fault) refusal.value = fault.message
    else timeline.at = Infinity
  }

  return proxyRefs({
    refusal,
    usesRealDice,
    asking,
    give: (order: Order) => void (isLive() && carryOut(now(), order)),
    endPhase,
    answer,
    setCaptains,
    canUndo: computed(
      () =>
        record.value.orders.length > Math.max(timeline.history.first, firstStep.value) &&
        !timeline.history.stoppedBy,
    ),
    canRedo: computed(
      () =>
        record.value.orders.length >= firstStep.value &&
        Boolean(record.value.undone?.length) &&
        !timeline.history.stoppedBy,
    ),
    undo: () => undoOrRedo(takenBack),
    redo: () => undoOrRedo(givenAgain),
  })
}
