// The state that the parts of the fleet screen share.
import { useFleets } from '@renderer/stores/fleets'
import type { History } from '@renderer/stores/history'
import { berthings, type Berthing } from '@shared/fleet/carried-craft'
import type { Condition } from '@shared/ship/condition'
import { changeConditions, changeShips } from '@shared/fleet/edits'
import type { Fleet, Ship } from '@shared/fleet/fleet'
import { idsOf, assessShips, type Vessel } from '@shared/fleet/assessed-ships'
import { totalsOf, type Totals } from '@shared/fleet/totals'
import type { Rules } from '@shared/rules/rules'
import type { Stored } from '@shared/stored'
import { computed, inject, provide, proxyRefs, ref, shallowRef, type InjectionKey, type Ref } from 'vue'
import { useFleetRules } from './fleet-rules'
import { useLinkedClasses, type LinkedClass } from './linked-classes'

const SHIP_TABS = ['Ship', 'Damage', 'Stores', 'Power'] as const

export type Tab = 'Fleet' | 'Add' | 'Classes' | (typeof SHIP_TABS)[number]

export interface FleetEditor {
  readonly record: Stored<Fleet>
  readonly fleet: Fleet
  readonly rules: Rules
  readonly history: History
  readonly vessels: readonly Vessel[]
  readonly vesselsById: ReadonlyMap<string, Vessel>
  readonly totals: Totals
  readonly berths: ReadonlyMap<string, Berthing>
  readonly classes: readonly LinkedClass[]
  /** The selected ships, in the fleet's order. */
  readonly selection: readonly Vessel[]
  readonly selectedIds: readonly string[]
  /** The selected ship, when there is just one. */
  readonly single: Vessel | null
  /** On a ship's own page she is the selection, and nothing may select another. */
  readonly isShipsPage: boolean
  /** What the side panel shows. */
  tab: Tab
  /** A fleet that a choice would make, whose totals are shown beside the present ones. */
  preview: Fleet | null
  select(ids: readonly string[]): void
  apply(fleet: Fleet, mergeKey?: string): void
  /** Edits of the same `field` of the same ships, one after another, are undone together. */
  changeSelected(change: Partial<Ship>, field?: string): void
  changeCondition(change: (condition: Condition) => Condition, field?: string): void
}

const EDITOR: InjectionKey<FleetEditor> = Symbol('fleet editor')

export function provideFleetEditor(record: Readonly<Ref<Stored<Fleet>>>, shipId?: string): FleetEditor {
  const { collection } = useFleets()
  const rulesOf = useFleetRules()
  const { id } = record.value
  // The store is ahead of the prop when two edits come in one go.
  const fleet = computed(() => (collection.records.get(id) ?? record.value).value)
  const rules = computed(() => rulesOf(record.value))
  const vessels = computed(() => assessShips(fleet.value, rules.value))
  const ticked = shallowRef<ReadonlySet<string>>(new Set(shipId ? [shipId] : []))
  const selection = computed(() => vessels.value.filter(({ ship }) => ticked.value.has(ship.id)))
  const selectedIds = computed(() => idsOf(selection.value))
  const tab = ref<Tab>(fleet.value.ships.length > 0 ? 'Fleet' : 'Add')
  const preview = shallowRef<Fleet | null>(null)

  function select(ids: readonly string[]): void {
    ticked.value = new Set(ids)
    const showsShips = SHIP_TABS.some((name) => name === tab.value)
    if (ids.length > 0 && !showsShips) tab.value = 'Ship'
    if (ids.length === 0 && showsShips) tab.value = 'Fleet'
  }

  function apply(next: Fleet, mergeKey?: string): void {
    preview.value = null
    collection.edit(id, next, mergeKey)
  }

  const keyFor = (field?: string): string | undefined => field && `${field} ${selectedIds.value.join()}`

  const editor: FleetEditor = proxyRefs({
    record,
    fleet,
    rules,
    history: collection.historyOf(id),
    vessels,
    vesselsById: computed(() => new Map(vessels.value.map((vessel) => [vessel.ship.id, vessel]))),
    totals: computed(() => totalsOf(vessels.value)),
    berths: computed(() => berthings(vessels.value)),
    classes: useLinkedClasses(vessels),
    selection,
    selectedIds,
    single: computed(() => (selection.value.length === 1 && selection.value[0]) || null),
    isShipsPage: shipId !== undefined,
    tab,
    preview,
    select,
    apply,
    changeSelected: (change: Partial<Ship>, field?: string) =>
      apply(
        changeShips(fleet.value, selectedIds.value, () => change),
        keyFor(field),
      ),
    changeCondition: (change: (condition: Condition) => Condition, field?: string) =>
      apply(changeConditions(fleet.value, selectedIds.value, change), keyFor(field)),
  })
  provide(EDITOR, editor)
  return editor
}

export function useFleetEditor(): FleetEditor {
  const editor = inject(EDITOR)
  if (!editor) throw new Error('A part of the fleet screen was used outside it.')
  return editor
}
