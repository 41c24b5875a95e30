<script setup lang="ts">
import { FolderOpen, Layers, Plus, SearchX, Sparkles, Trash2 } from '@lucide/vue'
import { historyActions } from '@renderer/action'
import AppButton from '@renderer/components/AppButton.vue'
import EmptyState from '@renderer/components/EmptyState.vue'
import HistoryButtons from '@renderer/components/HistoryButtons.vue'
import PageHeader from '@renderer/components/PageHeader.vue'
import SaveStatus from '@renderer/components/SaveStatus.vue'
import SegmentedControl from '@renderer/components/SegmentedControl.vue'
import { offerActions } from '@renderer/stores/actions'
import { useDesigns } from '@renderer/stores/designs'
import { useFiles } from '@renderer/stores/files'
import { useFleets } from '@renderer/stores/fleets'
import { useSaving } from '@renderer/stores/saving'
import { emptyFleet, FLEET_COLOURS, ourShipOf } from '@shared/fleet/fleet'
import { freeName } from '@shared/design/unique-names'
import { matching, searchable } from '@shared/search'
import { computed, onBeforeUnmount, ref, useTemplateRef } from 'vue'
import { useRouter } from 'vue-router'
import FleetCard from './FleetCard.vue'
import { withRecruits } from './ships-to-add'
import RecruitBar from './RecruitBar.vue'

const designs = useDesigns()
const fleets = useFleets()
const files = useFiles()
const saving = useSaving()
const router = useRouter()
void fleets.list()

const search = useTemplateRef('search')
const showsBin = ref(false)
const query = ref('')
const recruitCount = ref(1)

/** The players' ship is no fleet for others to join. */
const all = computed(() =>
  (showsBin.value ? fleets.binned : fleets.active).filter(
    ({ value }) => fleets.recruits.length === 0 || !ourShipOf(value),
  ),
)
const shown = computed(() => {
  const matches = matching(query.value)
  return all.value.filter(({ value }) => matches(searchable(`${value.name} ${value.faction}`)))
})
const collections = computed(() => {
  const named = (name: string, { length }: readonly unknown[]): string =>
    length > 0 ? `${name} · ${length}` : name
  return [
    { value: false, label: named('My fleets', fleets.active) },
    { value: true, label: named('Bin', fleets.binned) },
  ]
})

/** Any designs that are waiting for a fleet join this one. */
async function open(id: string): Promise<void> {
  const waiting = await designs.fetch(fleets.recruits)
  const record = fleets.collection.records.get(id)
  if (record && !record.binnedAt) {
    const recruits = { designs: waiting, count: recruitCount.value }
    fleets.collection.edit(id, withRecruits(record.value, recruits, record))
  }
  await router.push(`/fleets/${id}`)
}

/** A fleet that is started for a design joins that design’s campaign. */
async function start(): Promise<void> {
  const [[recruit]] = await Promise.all([designs.fetch(fleets.recruits), fleets.list()])
  const name = freeName(
    'New fleet',
    fleets.active.map(({ value }) => value.name),
  )
  const colour = FLEET_COLOURS[fleets.active.length % FLEET_COLOURS.length]
  await open(fleets.collection.create([emptyFleet(name, colour)], recruit).join())
}

offerActions(() => [
  { label: 'New fleet', icon: Plus, keys: ['Alt+Shift+N'], run: start },
  { label: 'Search fleets', keys: ['/', 'Mod+F'], run: () => search.value?.select() },
  {
    label: showsBin.value ? 'Show my fleets' : 'Show the bin',
    run: () => (showsBin.value = !showsBin.value),
  },
  ...historyActions(fleets.collection.history),
])
onBeforeUnmount(() => (fleets.recruits = []))
</script>

<template>
  <PageHeader title="Fleets">
    <SegmentedControl v-model="showsBin" label="Collection" :choices="collections" />
    <input
      v-if="all.length > 0"
      ref="search"
      v-model="query"
      class="control search"
      type="search"
      aria-label="Search fleets"
      placeholder="Name or faction"
    />
    <template #actions>
      <HistoryButtons :history="fleets.collection.history" />
      <SaveStatus :state="saving.state" />
      <AppButton :icon="FolderOpen" label="Open file" collapsible @click="files.choose" />
      <AppButton :icon="Sparkles" @click="router.push('/fleets/generate')">Generate</AppButton>
      <AppButton look="primary" :icon="Plus" @click="start">New fleet</AppButton>
    </template>
  </PageHeader>
  <RecruitBar
    v-if="fleets.recruits.length > 0"
    v-model="recruitCount"
    :has-choice="all.length > 0"
    @start="start"
  />
  <ul v-if="shown.length > 0" class="fleets plain-list" aria-label="Fleets">
    <FleetCard v-for="record in shown" :key="record.id" :record="record" @open="open" />
  </ul>
  <EmptyState
    v-else-if="all.length > 0"
    :icon="SearchX"
    title="No fleet matches"
    text="No name or faction has those words."
  >
    <AppButton @click="query = ''">Show everything</AppButton>
  </EmptyState>
  <EmptyState
    v-else-if="showsBin"
    :icon="Trash2"
    title="The bin is empty"
    text="Fleets that you delete wait here until you restore or erase them."
  >
    <AppButton @click="showsBin = false">Back to my fleets</AppButton>
  </EmptyState>
  <EmptyState
    v-else-if="fleets.isListed"
    :icon="Layers"
    title="Build your first fleet"
    text="A fleet is a roster of named ships, each with its own crew, damage and fuel. Fill it from your designs or the stock ships, then print it all in one go."
  >
    <AppButton look="primary" :icon="Plus" @click="start">Start a fleet</AppButton>
    <AppButton :icon="FolderOpen" @click="files.choose">Open a fleet file</AppButton>
  </EmptyState>
</template>

<style scoped>
.search {
  flex: 1 1 0;
  max-width: 240px;
}

.fleets {
  display: grid;
  flex: 1;
  grid-auto-rows: 206px;
  grid-template-columns: repeat(auto-fill, minmax(320px, 1fr));
  gap: 12px;
  padding: 14px 16px;
  overflow-y: auto;
}
</style>
