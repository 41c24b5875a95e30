// The history of a stored battle, kept in step with its record, and the moment of it that is on show.
import type { Battle } from '@shared/battle/battle'
import { withLatest } from '@shared/battle/checkpoint'
import { sceneKnownTo, type KnownScene } from '@shared/battle/known-scene'
import type { Order } from '@shared/battle/orders'
import type { BattleRecord, RulesVersion } from '@shared/battle/record'
import { replayOnward, stateAt, type BattleHistory } from '@shared/battle/replay'
import { sceneOf, type Scene } from '@shared/battle/scene'
import { stateFault } from '@shared/formats/battle-checkpoint'
import { failure, success, type Failure, type Result } from '@shared/result'
import { computed, proxyRefs, shallowRef, type Ref } from 'vue'

export interface Timeline {
  readonly history: BattleHistory
  /** How many orders had been given at the moment on show. */
  at: number
  /** As it is to be shown: in the players' view, without what their side does not know. */
  readonly scene: KnownScene
  /** For the rules to work on, and never to be shown. */
  readonly trueScene: Scene
  /** The state on show is the one that the next order would change. */
  readonly isLive: boolean
  /** What further orders would lead to. If they are then saved, they are not carried out a second time. */
  tryOut(orders: readonly Order[]): Result<Battle>
  /** Saves a record whose orders have changed, with what they come to, or says why it cannot. */
  save(changed: BattleRecord): Failure | undefined
}

export function createTimeline(
  record: Ref<BattleRecord>,
  opened: BattleHistory,
  playedUnder: RulesVersion,
  seenBy: Readonly<Ref<number | null>> = shallowRef(null),
): Timeline {
  let known = opened
  const history = computed(() => (known = replayOnward(known, record.value.orders)))
  const watching = shallowRef(Infinity)
  const at = computed({
    get: () => Math.min(watching.value, history.value.last),
    set(orderCount) {
      const { first, last } = history.value
      watching.value = Math.max(orderCount, first) >= last ? Infinity : Math.max(orderCount, first)
    },
  })
  const shown = computed(() => stateAt(history.value, at.value))
  const trueScene = computed(() => sceneOf(shown.value, opened.rules))

  function tryOut(orders: readonly Order[]): Result<Battle> {
    known = replayOnward(history.value, [...record.value.orders, ...orders])
    const { stoppedBy, last } = known
    return stoppedBy ? failure(stoppedBy.code, stoppedBy.reason) : success(stateAt(known, last))
  }

  function save(changed: BattleRecord): Failure | undefined {
    const before = history.value
    const after = replayOnward(known, changed.orders)
    const fault = after.stoppedBy ?? stateFault(stateAt(after, after.last), stateAt(before, before.last))
    if (fault) return fault
    known = after
    record.value = withLatest(changed, after, playedUnder)
    return undefined
  }

  return proxyRefs({
    history,
    at,
    trueScene,
    scene: computed(() =>
      seenBy.value === null ? trueScene.value : sceneKnownTo(trueScene.value, seenBy.value),
    ),
    isLive: computed(() => at.value === record.value.orders.length),
    tryOut,
    save,
  })
}
