// The move that is being drawn up for the ship in hand. Nothing is spent until it is given as an order.
import { burnFor, plannedBurn, type BurnPlan } from '@shared/battle/burns'
import { ORIGIN } from '@shared/battle/geometry/space'
import type { Move } from '@shared/battle/movement/movement-system'
import {
  isStillToMove,
  moveTowards,
  previewMove,
  reachOf,
  defaultMove,
  type MovePreview,
} from '@shared/battle/plotting'
import type { Vector } from '@shared/vector'
import type { Result } from '@shared/result'
import { computed, proxyRefs, shallowRef, watch } from 'vue'
import type { BattleSelection } from './selection'
import type { Timeline } from './timeline'

export interface Plotter {
  readonly isPlotting: boolean
  burn: BurnPlan
  move: Move
  readonly preview: Result<MovePreview>
  readonly reach: readonly MovePreview[]
  makeFor(point: Vector): void
  reset(): void
}

export function createPlotter(timeline: Timeline, selection: BattleSelection): Plotter {
  const idle = (): BurnPlan => ({
    ...burnFor(timeline.scene, selection.ship, ORIGIN),
    facing: 'burn',
    roll: selection.ship.motion.roll,
  })
  const burn = shallowRef(idle())
  const drawn = shallowRef(timeline.scene.context.movementSystem.coast)
  const isPlotting = computed(() => {
    const { scene, isLive } = timeline
    return (
      isLive && scene.phase === 'movement' && !selection.ship.ramming && isStillToMove(scene, selection.ship)
    )
  })
  const move = computed({
    get: () =>
      drawn.value.kind === 'burn'
        ? plannedBurn(timeline.scene, selection.ship, burn.value, selection.target)
        : drawn.value,
    set(next: Move) {
      drawn.value = next
      if (next.kind === 'burn')
        burn.value = { ...burn.value, ...burnFor(timeline.scene, selection.ship, next.deltaV) }
    },
  })

  function reset(): void {
    burn.value = idle()
    if (isPlotting.value) move.value = defaultMove(timeline.scene, selection.ship).move
  }

  watch([() => selection.ship, isPlotting], reset, { immediate: true })

  return proxyRefs({
    isPlotting,
    burn,
    move,
    preview: computed(() => previewMove(timeline.scene, selection.ship, move.value)),
    reach: computed(() => (isPlotting.value ? reachOf(timeline.scene, selection.ship) : [])),
    makeFor: (point: Vector) => void (move.value = moveTowards(timeline.scene, selection.ship, point).move),
    reset,
  })
}
