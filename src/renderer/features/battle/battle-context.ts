// The battle on the table: what every part of its screen shares.
import { useBattles } from '@renderer/stores/battles'
import type { Battle } from '@shared/battle/battle'
import { upTo } from '@shared/battle/record'
import type { BattleRecord } from '@shared/battle/replay'
import { required } from '@shared/required'
import type { Rules } from '@shared/rules/rules'
import type { Stored } from '@shared/stored'
import { computed, inject, provide, type InjectionKey, type Ref } from 'vue'
import { createSelection, type BattleSelection } from './selection'
import { doctrineOf } from './captains'
import { createCommands, type Commands } from './commands'
import { createPlotter, type Plotter } from './plotter'
import { createTimeline, type Timeline } from './timeline'

export interface BattleScreenContext {
  /** To set it is to save it. */
  readonly record: Ref<BattleRecord>
  readonly timeline: Timeline
  readonly commands: Commands
  readonly selection: BattleSelection
  readonly plotter: Plotter
  /** Opens a new battle that has come as far as the state on show. */
  playOnInCopy(): Promise<unknown>
}

const TABLE: InjectionKey<BattleScreenContext> = Symbol('table')

export function provideBattleContext(
  stored: Readonly<Ref<Stored<BattleRecord>>>,
  start: Battle,
  rules: Rules,
): BattleScreenContext {
  const battles = useBattles()
  const record = computed({
    get: () => stored.value.value,
    set: (value) => battles.collection.edit(stored.value.id, value),
  })
  const timeline = createTimeline(record, start, rules)
  const commands = createCommands(record, timeline, rules)
  const selection = createSelection(timeline, (side) => !doctrineOf(record.value.captains, side))

  function playOnInCopy(): Promise<unknown> {
    return battles.begin(upTo(record.value, timeline.at), { beside: stored.value })
  }

  const table = {
    record,
    timeline,
    commands,
    selection,
    plotter: createPlotter(timeline, selection),
    playOnInCopy,
  }
  provide(TABLE, table)
  return table
}

export function useBattleContext(): BattleScreenContext {
  return required(inject(TABLE))
}
