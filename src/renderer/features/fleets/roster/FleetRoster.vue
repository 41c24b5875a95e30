<script setup lang="ts">
import { FolderPlus } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import { offerActions } from '@renderer/stores/actions'
import { idsOf } from '@shared/fleet/assessed-ships'
import {
  moveShips,
  nextSquadronName,
  renameSquadron,
  stepShips,
  stepSquadron,
  type Direction,
} from '@shared/fleet/squadrons'
import { counted } from '@shared/words'
import { computed, nextTick, ref, shallowReactive, useTemplateRef, watch } from 'vue'
import { useFleetEditor } from '../editor'
import ServiceButton from '../ServiceButton.vue'
import { useShipActions } from '../ship-actions'
import { useCursor } from './cursor'
import RosterGrid from './RosterGrid.vue'
import { headingKey, rosterRowsOf, shipRowKey } from './rows'

const editor = useFleetEditor()
const actionsFor = useShipActions()
const search = useTemplateRef('search')
const grid = useTemplateRef('grid')
const query = ref('')
const folded = shallowReactive(new Set<string>())
/** It stays in view even if its new name no longer matches the search. */
const renamed = ref<string>()

const rows = computed(() =>
  rosterRowsOf(editor.fleet, editor.vesselsById, query.value.trim(), folded, renamed.value),
)
const shown = computed(() => [...new Set(rows.value.flatMap(({ vessels }) => vessels))])
const cursor = useCursor(editor, rows)
const chosen = computed(() => actionsFor(editor.selection, 'the selected ships'))
const everyone = computed(() => actionsFor(editor.vessels, 'all'))
const services = computed(() => [everyone.value.repair, everyone.value.refuel, everyone.value.rearm])

// So that no action touches a ship that the search has hidden.
watch(query, () => editor.selection.length > 0 && editor.select([]))
watch(query, () => (renamed.value = undefined))

// Ships that have just joined, or come back by an undo, are brought into view.
watch(
  () => editor.vesselsById,
  (now, before) => {
    const newest = now.size > before.size && editor.fleet.ships.findLast(({ id }) => !before.has(id))
    if (!newest) return
    folded.delete(newest.squadron)
    cursor.goTo(shipRowKey(newest.id))
  },
)

/** The selected ships, if there are any, are its first members. */
async function formSquadron(): Promise<void> {
  const name = nextSquadronName(editor.fleet)
  editor.apply(moveShips(editor.fleet, editor.selectedIds, name))
  query.value = ''
  cursor.goTo(headingKey(name))
  await nextTick()
  await grid.value?.enter()
}

function step(direction: Direction): void {
  const row = rows.value[cursor.index]
  const isHeading = row && !row.vessel
  editor.apply(
    isHeading
      ? stepSquadron(editor.fleet, row.squadron, direction)
      : stepShips(editor.fleet, editor.selectedIds, direction),
  )
  if (!isHeading) for (const { ship } of editor.selection) folded.delete(ship.squadron)
}

function fold(squadron: string, isFolded: boolean): void {
  folded[isFolded ? 'add' : 'delete'](squadron)
}

function rename(from: string, typed: string): void {
  const place = editor.fleet.squadrons.indexOf(from)
  editor.apply(renameSquadron(editor.fleet, from, typed), `squadron name ${place}`)
  const name = editor.fleet.squadrons[place] ?? from
  renamed.value = name
  fold(name, folded.delete(from))
  cursor.goTo(headingKey(name))
}

offerActions(() => [
  { label: 'New squadron', icon: FolderPlus, keys: ['Mod+G'], run: formSquadron },
  { label: 'Move up the roster', keys: ['Alt+ArrowUp'], run: () => step(-1) },
  { label: 'Move down the roster', keys: ['Alt+ArrowDown'], run: () => step(1) },
  { label: 'Search ships', keys: ['/', 'Mod+F'], run: () => search.value?.select() },
  { label: 'Select all ships shown', keys: ['Mod+A'], run: () => editor.select(idsOf(shown.value)) },
  { label: 'Select none', keys: ['Escape'], run: () => editor.select([]) },
  ...Object.values({ ...chosen.value, remove: { ...chosen.value.remove, keys: ['Delete'] } }),
  ...services.value,
])
</script>

<template>
  <div class="row" role="search">
    <input
      ref="search"
      v-model="query"
      class="control search"
      type="search"
      aria-label="Search ships"
      placeholder="Search"
      title="By name, class or captain"
    />
    <span class="hint found clipped">{{ query ? `${counted(shown.length, 'ship')} found` : '' }}</span>
    <ServiceButton v-for="service in services" :key="service.name" :service="service" look="quiet" />
    <AppButton :icon="FolderPlus" @click="formSquadron">New squadron</AppButton>
  </div>
  <RosterGrid ref="grid" :rows="rows" :cursor="cursor" :folded="folded" @fold="fold" @rename="rename" />
</template>

<style scoped>
.search {
  flex: 1 1 110px;
  max-width: 260px;
}

.found {
  margin-right: auto;
}

/* There is no room for a price beside its button. */
@container (width < 780px) {
  .row {
    align-items: start;
  }

  .row .service {
    flex-direction: column;
    margin-top: 2px;
  }
}
</style>
