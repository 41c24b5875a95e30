// The history of a stored battle, kept in step with its record, and the moment of it that is on show.
import { withLatest } from '@shared/battle/checkpoint'
import type { BattleRecord, RulesVersion } from '@shared/battle/record'
import { replayOnward, stateAt, type BattleHistory } from '@shared/battle/replay'
import { sceneOf, type Scene } from '@shared/battle/scene'
import { stateFault } from '@shared/formats/battle-checkpoint'
import type { Failure } from '@shared/result'
import { computed, proxyRefs, shallowRef, type Ref } from 'vue'

export interface Timeline {
  readonly history: BattleHistory
  /** How many orders had been given at the moment on show. */
  at: number
  readonly scene: Scene
  /** The state on show is the one that the next order would change. */
  readonly isLive: boolean
  /** Saves a record whose orders have changed, with what they come to, or says why it cannot. */
  save(changed: BattleRecord): Failure | undefined
}

export function createTimeline(
  record: Ref<BattleRecord>,
  opened: BattleHistory,
  playedUnder: RulesVersion,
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

  function save(changed: BattleRecord): Failure | undefined {
    const before = history.value
    const after = replayOnward(before, changed.orders)
    const fault = after.stoppedBy ?? stateFault(stateAt(after, after.last), stateAt(before, before.last))
    if (fault) return fault
    known = after
    record.value = withLatest(changed, after, playedUnder)
    return undefined
  }

  return proxyRefs({
    history,
    at,
    scene: computed(() => sceneOf(shown.value, opened.rules)),
    isLive: computed(() => at.value === record.value.orders.length),
    save,
  })
}
