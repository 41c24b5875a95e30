<script setup lang="ts">
import { Layers, Rocket, Swords, Telescope } from '@lucide/vue'
import type { Action } from '@renderer/action'
import AppDialog from '@renderer/components/AppDialog.vue'
import SearchList from '@renderer/components/SearchList.vue'
import ShortcutKeys from '@renderer/components/ShortcutKeys.vue'
import { useActions } from '@renderer/stores/actions'
import { useBattles } from '@renderer/stores/battles'
import { useDesigns } from '@renderer/stores/designs'
import { useEncounters } from '@renderer/stores/encounters'
import { useFleets } from '@renderer/stores/fleets'
import { titleOf } from '@shared/design/design'
import { ourShipOf } from '@shared/fleet/fleet'
import { matching, searchable } from '@shared/search'
import type { Stored } from '@shared/stored'
import { computed, nextTick, ref, watch, type Component } from 'vue'
import { useRouter } from 'vue-router'

type Entry = Action & { readonly key: string; readonly group: string }

/** Things of one kind that are found by name. */
interface Collection {
  readonly group: string
  readonly icon: Component
  readonly members: readonly { readonly id: string; readonly name: string; readonly words: string }[]
  readonly open: (id: string) => unknown
}

const MOST_IN_A_GROUP = 8
/** Screens that have no numbered place on the rail. */
const OTHER_SCREENS = {
  'Generate ships': '/designs/generate',
  'Generate a fleet': '/fleets/generate',
  'Find an enemy for the players': '/encounters/new',
  'All campaigns': '/campaign/all',
  Backups: '/backups',
}

const emit = defineEmits<{ close: [] }>()
const actions = useActions()
const designs = useDesigns()
const fleets = useFleets()
const battles = useBattles()
const encounters = useEncounters()
const router = useRouter()
const query = ref('')
void designs.list()
// The others are read whole, so not until there is something to look for.
watch(query, () => Promise.all([fleets.list(), encounters.collection.load(), battles.collection.load()]), {
  once: true,
})

function member(id: string, value: { readonly name: string }, more = ''): Collection['members'][number] {
  return { id, name: titleOf(value), words: searchable(`${titleOf(value)} ${more}`) }
}

function membersOf(records: Iterable<Stored<{ readonly name: string }>>): Collection['members'] {
  return [...records].filter(({ binnedAt }) => !binnedAt).map(({ id, value }) => member(id, value))
}

function fleetGroup(group: string, icon: Component, areShips: boolean): Collection {
  const members = fleets.active
    .filter(({ value }) => Boolean(ourShipOf(value)) === areShips)
    .map(({ id, value }) => member(id, value, value.faction))
  return { group, icon, members, open: (id) => router.push(`/fleets/${id}`) }
}

const collections = computed((): Collection[] => [
  {
    group: 'Designs',
    icon: Rocket,
    members: designs.listings.filter(({ binnedAt }) => !binnedAt),
    open: (id) => router.push(`/designs/${id}`),
  },
  fleetGroup('Our ships', Rocket, true),
  fleetGroup('Fleets', Layers, false),
  {
    group: 'Encounters',
    icon: Telescope,
    members: membersOf(encounters.collection.records.values()),
    open: (id) => router.push(`/encounters/${id}`),
  },
  {
    group: 'Battles',
    icon: Swords,
    members: membersOf(battles.collection.records.values()),
    open: (id) => router.push(`/battle/${id}`),
  },
  {
    group: 'Stock ships, opened as a copy',
    icon: Rocket,
    members: designs.stock,
    open: async (id) => router.push(`/designs/${(await designs.duplicate([id])).join()}`),
  },
])

const entries = computed((): Entry[] => {
  const matches = matching(query.value)
  const found = (query.value.trim() ? collections.value : []).flatMap(({ group, icon, members, open }) =>
    members
      .filter(({ words }) => matches(words))
      .slice(0, MOST_IN_A_GROUP)
      .map(({ id, name }) => ({ key: `${group} ${id}`, group, label: name, icon, run: () => open(id) })),
  )
  return [
    ...actions.all
      .filter(({ label, disabled }) => !disabled && matches(searchable(label)))
      .map((action, index) => ({ ...action, key: `${index} ${action.label}`, group: 'Actions' })),
    ...Object.entries(OTHER_SCREENS)
      .filter(([label]) => matches(searchable(label)))
      .map(([label, path]) => ({ key: path, group: 'Screens', label, run: () => router.push(path) })),
    ...found,
  ]
})

async function choose({ run }: Entry): Promise<void> {
  emit('close')
  await nextTick()
  await run()
}
</script>

<template>
  <AppDialog title="Find a command" @close="emit('close')">
    <SearchList
      v-slot="{ item }"
      v-model:query="query"
      class="palette"
      label="Type an action, or the name of a ship, fleet, encounter or battle"
      :items="entries"
      focused
      @choose="choose"
    >
      <span class="icon"><component :is="item.icon" v-if="item.icon" :size="15" aria-hidden="true" /></span>
      <span class="grow clipped">{{ item.label }}</span>
      <ShortcutKeys v-if="item.keys?.[0]" :keys="item.keys[0]" />
    </SearchList>
  </AppDialog>
</template>

<style scoped>
.palette {
  height: 420px;
}

.icon {
  display: grid;
  width: 18px;
  color: var(--text-soft);
}
</style>
