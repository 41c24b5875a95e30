// The move that is being drawn up for the ship in hand. Nothing is spent until it is given as an order.
import { burnFor, plannedBurn, type BurnPlan } from '@shared/battle/burns'
import { ORIGIN } from '@shared/battle/geometry/space'
import type { Move } from '@shared/battle/movement/way'
import {
  isStillToMove,
  moveTowards,
  previewMove,
  reachOf,
  standingMove,
  type Preview,
} from '@shared/battle/plotting'
import type { Vector } from '@shared/flight/closing'
import type { Result } from '@shared/result'
import { computed, proxyRefs, shallowRef, watch } from 'vue'
import type { Attention } from './attention'
import type { Timeline } from './timeline'

export interface Plotter {
  readonly isPlotting: boolean
  burn: BurnPlan
  move: Move
  readonly preview: Result<Preview>
  readonly reach: readonly Preview[]
  makeFor(point: Vector): void
  reset(): void
}

export function createPlotter(timeline: Timeline, attention: Attention): Plotter {
  const idle = (): BurnPlan => ({
    ...burnFor(timeline.scene, attention.ship, ORIGIN),
    facing: 'burn',
    roll: attention.ship.motion.roll,
  })
  const burn = shallowRef(idle())
  const drawn = shallowRef(timeline.scene.field.way.coast)
  const isPlotting = computed(() => {
    const { scene, isLive } = timeline
    return (
      isLive && scene.phase === 'movement' && !attention.ship.ramming && isStillToMove(scene, attention.ship)
    )
  })
  const move = computed({
    get: () =>
      drawn.value.kind === 'burn'
        ? plannedBurn(timeline.scene, attention.ship, burn.value, attention.target)
        : drawn.value,
    set(next: Move) {
      drawn.value = next
      if (next.kind === 'burn')
        burn.value = { ...burn.value, ...burnFor(timeline.scene, attention.ship, next.deltaV) }
    },
  })

  function reset(): void {
    burn.value = idle()
    if (isPlotting.value) move.value = standingMove(timeline.scene, attention.ship).move
  }

  watch([() => attention.ship, isPlotting], reset, { immediate: true })

  return proxyRefs({
    isPlotting,
    burn,
    move,
    preview: computed(() => previewMove(timeline.scene, attention.ship, move.value)),
    reach: computed(() => (isPlotting.value ? reachOf(timeline.scene, attention.ship) : [])),
    makeFor: (point: Vector) => void (move.value = moveTowards(timeline.scene, attention.ship, point).move),
    reset,
  })
}
