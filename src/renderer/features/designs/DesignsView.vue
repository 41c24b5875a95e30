<script setup lang="ts">
import { ClipboardPaste, FolderOpen, Plus, SearchX, Sparkles, Trash2 } from '@lucide/vue'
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
import { useSaving } from '@renderer/stores/saving'
import { formatExact } from '@shared/words'
import { computed } from 'vue'
import DesignGrid from './DesignGrid.vue'
import { useLibrary, type LibraryTab } from './library'
import { useLibraryActions } from './library-actions'
import LibraryFilters from './LibraryFilters.vue'
import SelectionBar from './SelectionBar.vue'

const designs = useDesigns()
const library = useLibrary()
const files = useFiles()
const saving = useSaving()
const actionsFor = useLibraryActions()
void designs.list()

const collections = computed(() => {
  const named = (value: LibraryTab, name: string, count: number): { value: LibraryTab; label: string } => ({
    value,
    label: count > 0 && designs.listed === 'all' ? `${name} · ${formatExact(count)}` : name,
  })
  return [
    named('mine', 'My designs', library.mine.length),
    named('stock', 'Stock ships', 0),
    named('bin', 'Bin', library.bin.length),
  ]
})

offerActions(() => [
  ...actionsFor(library.selection),
  {
    label: 'Select all designs shown',
    keys: ['Mod+A'],
    run: () => library.select(library.shown.map(({ id }) => id)),
  },
  { label: 'Select none', keys: ['Escape'], run: () => library.select([]) },
  ...collections.value.map(({ value, label }) => ({
    label: `Show ${label.toLowerCase()}`,
    run: () => (library.tab = value),
  })),
  ...historyActions(designs.collection.history),
])
</script>

<template>
  <PageHeader title="Designs">
    <SegmentedControl v-model="library.tab" label="Collection" :choices="collections" />
    <template #actions>
      <HistoryButtons :history="designs.collection.history" />
      <SaveStatus :state="saving.state" />
      <AppButton :icon="ClipboardPaste" @click="$router.push('/designs/paste')">Paste</AppButton>
      <AppButton :icon="FolderOpen" @click="files.choose">Open file</AppButton>
      <AppButton :icon="Sparkles" @click="$router.push('/designs/order')">To order</AppButton>
      <AppButton look="primary" :icon="Plus" @click="designs.startNew()">New ship</AppButton>
    </template>
  </PageHeader>
  <div v-if="library.isNewcomer" class="welcome">
    <h2>Build your first ship</h2>
    <p>
      Press New ship for a bare hull, or choose a stock ship below and make it your own. Every change is saved
      at once.
    </p>
  </div>
  <LibraryFilters />
  <DesignGrid v-if="library.shown.length > 0" />
  <EmptyState
    v-else-if="library.all.length > 0"
    :icon="SearchX"
    title="No design matches"
    text="Nothing here fits both the search and the filters."
  >
    <AppButton @click="library.showEverything">Show everything</AppButton>
  </EmptyState>
  <EmptyState
    v-else-if="library.tab === 'bin'"
    :icon="Trash2"
    title="The bin is empty"
    text="Designs that you delete wait here until you restore or erase them."
  >
    <AppButton @click="library.tab = 'mine'">Back to my designs</AppButton>
  </EmptyState>
  <SelectionBar v-if="library.selection.length > 0" :actions="actionsFor(library.selection)" />
</template>

<style scoped>
.welcome {
  padding: 22px 16px 6px;
}

.welcome h2 {
  font-size: 20px;
}

.welcome p {
  color: var(--text-soft);
}
</style>
