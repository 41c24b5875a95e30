<script setup lang="ts">
import {
  ChevronDown,
  ClipboardPaste,
  FolderOpen,
  Keyboard,
  Plus,
  SearchX,
  Sparkles,
  Trash2,
} from '@lucide/vue'
import { historyActions, type Action } from '@renderer/action'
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
import { computed, defineAsyncComponent } from 'vue'
import DesignGrid from './DesignGrid.vue'
import { useLibrary, type LibraryTab } from './library'
import { useLibraryActions } from './library-actions'
import LibraryFilters from './LibraryFilters.vue'
import SelectionBar from './SelectionBar.vue'

// Its menu is part of a large library that the first paint does not need.
const AppMenu = defineAsyncComponent(() => import('@renderer/components/AppMenu.vue'))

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

const kinds: Action[] = [
  { label: 'A bare hull, to fill with systems', icon: Plus, keys: ['Alt+N'], run: designs.startNew },
  {
    label: 'A stat-block ship, from printed figures',
    icon: Keyboard,
    keys: ['Alt+T'],
    run: designs.startStatBlock,
  },
]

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
      <AppButton :icon="ClipboardPaste" label="Paste" collapsible @click="$router.push('/designs/paste')" />
      <AppButton :icon="FolderOpen" label="Open file" collapsible @click="files.choose" />
      <AppButton :icon="Sparkles" label="Generate" collapsible @click="$router.push('/designs/generate')" />
      <div class="row new">
        <AppButton look="primary" :icon="Plus" @click="designs.startNew()">New ship</AppButton>
        <AppMenu label="Kinds of new ship" :actions="kinds"
          ><AppButton look="primary" :icon="ChevronDown" label="Kinds of new ship"
        /></AppMenu>
      </div>
    </template>
  </PageHeader>
  <div v-if="library.isNewcomer" class="welcome">
    <h2>Build your first ship</h2>
    <p>
      Press New ship for a bare hull, or the arrow beside it to type in a ship from another game. Or choose a
      stock ship below and make it your own. Every change is saved at once.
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
.new {
  flex: none;
  gap: 1px;
}

.new :deep(button:first-of-type) {
  border-radius: var(--radius) 0 0 var(--radius);
}

.new :deep(button[aria-haspopup]) {
  border-radius: 0 var(--radius) var(--radius) 0;
}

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
