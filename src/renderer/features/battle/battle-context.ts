// What every part of a battle's screen shares.
import { rulesVersionOf, useBattles } from '@renderer/stores/battles'
import { upTo } from '@shared/battle/undo'
import type { BattleRecord } from '@shared/battle/record'
import type { BattleHistory } from '@shared/battle/replay'
import { required } from '@shared/required'
import { doctrineOf } from '@shared/simulation/captain-turns'
import type { Stored } from '@shared/stored'
import { computed, inject, provide, type InjectionKey, type Ref } from 'vue'
import { createSelection, type BattleSelection } from './selection'
import { createCommands, type Commands } from './commands'
import { waitsForGm } from './gm-turn'
import { useKeptView, type PlayersView } from './kept-view'
import { createPlotter, type Plotter } from './plotter'
import { createTimeline, type Timeline } from './timeline'

export interface BattleScreenContext {
  readonly id: string
  /** To set it is to save it. A change to its orders goes through `timeline.save`. */
  readonly record: Ref<BattleRecord>
  /** Null for the GM's. To set it is to turn the screen. */
  readonly view: Ref<PlayersView | null>
  /** The side whose players the screen is turned to, or null for the GM. */
  readonly seenBy: Readonly<Ref<number | null>>
  readonly timeline: Timeline
  readonly commands: Commands
  readonly selection: BattleSelection
  readonly plotter: Plotter
  /** Opens a new battle that has come as far as the state on show. */
  playOnInCopy(): Promise<unknown>
}

const CONTEXT: InjectionKey<BattleScreenContext> = Symbol('battle')

export function provideBattleContext(
  stored: Readonly<Ref<Stored<BattleRecord>>>,
  history: BattleHistory,
): BattleScreenContext {
  const battles = useBattles()
  const record = computed({
    get: () => stored.value.value,
    set: (value) => battles.collection.edit(stored.value.id, value),
  })
  const view = useKeptView(stored.value.id, record.value.setup.sides.length)
  const seenBy = computed(() => view.value?.side ?? null)
  const timeline = createTimeline(record, history, rulesVersionOf(record.value), seenBy)
  const commands = createCommands(record, timeline, view)
  const selection = createSelection(
    timeline,
    (side) => !doctrineOf(record.value.captains, side),
    () => view.value !== null && waitsForGm(timeline.trueScene, record.value.captains, view.value),
  )

  function playOnInCopy(): Promise<unknown> {
    const { resumedFrom } = timeline.history
    return battles.begin({ ...upTo(record.value, timeline.at), resumedFrom }, { beside: stored.value })
  }

  const context = {
    id: stored.value.id,
    record,
    view,
    seenBy,
    timeline,
    commands,
    selection,
    plotter: createPlotter(timeline, selection),
    playOnInCopy,
  }
  provide(CONTEXT, context)
  return context
}

export function useBattleContext(): BattleScreenContext {
  return required(inject(CONTEXT))
}
