// Every state of a stored battle, and which of them is on show.
import type { Battle } from '@shared/battle/battle'
import type { Order } from '@shared/battle/orders'
import { replayOnward, type BattleRecord, type BattleHistory } from '@shared/battle/replay'
import { sceneOf, type Scene } from '@shared/battle/scene'
import type { Failure } from '@shared/result'
import { required } from '@shared/required'
import type { Rules } from '@shared/rules/rules'
import { computed, proxyRefs, shallowRef, type Ref } from 'vue'

export interface Timeline {
  readonly states: readonly Battle[]
  readonly stoppedBy: Failure | null
  /** The place of the state on show. */
  at: number
  readonly scene: Scene
  /** The state on show is the one that the next order would change. */
  readonly isLive: boolean
}

export function createTimeline(record: Ref<BattleRecord>, start: Battle, rules: Rules): Timeline {
  const orders = computed(() => record.value.orders)
  const version1Orders = computed(() => record.value.version1Orders)
  const history = computed((known?: BattleHistory & { orders: readonly Order[] }) => {
    const played = { orders: orders.value, version1Orders: version1Orders.value }
    const differsAt = known?.orders.findIndex((order, place) => order !== orders.value[place]) ?? 0
    const states = differsAt < 0 ? known?.states : known?.states.slice(0, differsAt + 1)
    return { ...replayOnward(states ?? [start], played, rules), orders: orders.value }
  })
  const last = computed(() => history.value.states.length - 1)
  const watching = shallowRef(Infinity)
  const at = computed({
    get: () => Math.min(watching.value, last.value),
    set: (place) => (watching.value = place >= last.value ? Infinity : Math.max(place, 0)),
  })
  const shown = computed(() => required(history.value.states[at.value]))

  return proxyRefs({
    states: computed(() => history.value.states),
    stoppedBy: computed(() => history.value.stoppedBy),
    at,
    scene: computed(() => sceneOf(shown.value, rules)),
    isLive: computed(() => at.value === orders.value.length),
  })
}
