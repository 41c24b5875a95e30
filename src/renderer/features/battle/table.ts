// The battle on the table: what every part of its screen shares.
import { useBattles } from '@renderer/stores/battles'
import type { Battle } from '@shared/battle/battle'
import { upTo } from '@shared/battle/record'
import type { BattleRecord } from '@shared/battle/replay'
import { required } from '@shared/rules/entry'
import type { Rules } from '@shared/rules/rules'
import type { Stored } from '@shared/stored'
import { computed, inject, provide, type InjectionKey, type Ref } from 'vue'
import { createAttention, type Attention } from './attention'
import { doctrineOf } from './captains'
import { createCommands, type Commands } from './commands'
import { createPlotter, type Plotter } from './plotter'
import { createTimeline, type Timeline } from './timeline'

export interface Table {
  /** To set it is to save it. */
  readonly record: Ref<BattleRecord>
  readonly timeline: Timeline
  readonly commands: Commands
  readonly attention: Attention
  readonly plotter: Plotter
  /** Opens a new battle that has come as far as the state on show. */
  playOnInCopy(): Promise<unknown>
}

const TABLE: InjectionKey<Table> = Symbol('table')

export function provideTable(
  stored: Readonly<Ref<Stored<BattleRecord>>>,
  start: Battle,
  rules: Rules,
): Table {
  const battles = useBattles()
  const record = computed({
    get: () => stored.value.value,
    set: (value) => battles.shelf.edit(stored.value.id, value),
  })
  const timeline = createTimeline(record, start, rules)
  const commands = createCommands(record, timeline, rules)
  const attention = createAttention(timeline, (side) => !doctrineOf(record.value.captains, side))

  function playOnInCopy(): Promise<unknown> {
    return battles.begin(upTo(record.value, timeline.at), { beside: stored.value })
  }

  const table = {
    record,
    timeline,
    commands,
    attention,
    plotter: createPlotter(timeline, attention),
    playOnInCopy,
  }
  provide(TABLE, table)
  return table
}

export function useTable(): Table {
  return required(inject(TABLE))
}
