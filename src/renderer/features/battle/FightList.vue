<script setup lang="ts" generic="Value extends { readonly name: string }">
import { ArchiveRestore, Trash2 } from '@lucide/vue'
import { historyActions, type Action } from '@renderer/action'
import AppButton from '@renderer/components/AppButton.vue'
import AppMenu from '@renderer/components/AppMenu.vue'
import EmptyState from '@renderer/components/EmptyState.vue'
import HistoryButtons from '@renderer/components/HistoryButtons.vue'
import PageHeader from '@renderer/components/PageHeader.vue'
import SegmentedControl from '@renderer/components/SegmentedControl.vue'
import { formatMoment } from '@renderer/local-time'
import { offerActions } from '@renderer/stores/actions'
import type { Collection } from '@renderer/stores/collection'
import type { Setup } from '@shared/battle/setup'
import { titleOf } from '@shared/design/design'
import type { Stored } from '@shared/stored'
import { capitalised, counted } from '@shared/words'
import { computed, shallowRef } from 'vue'
import SideMark from './SideMark.vue'

/** Battles or encounters, as cards. The last of the header's `buttons` is the main one, and the slot is for when there are none. */
const props = defineProps<{
  collection: Collection<Value>
  noun: string
  path: string
  buttons: readonly (Action & { readonly word?: string })[]
  cardOf: (record: Stored<Value>) => { setup: Setup; note: string; actions: readonly Action[] }
}>()

const title = `${capitalised(props.noun)}s`
const views = [title, 'Bin'].map((label) => ({ label, value: label === 'Bin' }))
const isListed = shallowRef(false)
const showsBin = shallowRef(false)
void props.collection.load().then(() => (isListed.value = true))

const shown = computed(() =>
  [...props.collection.records.values()]
    .filter(({ binnedAt }) => binnedAt > 0 === showsBin.value)
    .sort((a, b) => b.updatedAt - a.updatedAt)
    .map((record) => ({ ...record, name: titleOf(record.value), ...props.cardOf(record) })),
)

const binActions = (id: string): Action[] => [
  { label: 'Restore', icon: ArchiveRestore, run: () => props.collection.setBinned([id], false) },
  { label: 'Erase', icon: Trash2, run: () => props.collection.erase([id]) },
]

offerActions(() => [
  ...props.buttons.toReversed(),
  {
    label: showsBin.value ? `Show my ${props.noun}s` : 'Show the bin',
    run: () => (showsBin.value = !showsBin.value),
  },
  ...historyActions(props.collection.history),
])
</script>

<template>
  <PageHeader :title>
    <SegmentedControl v-model="showsBin" label="Show" :choices="views" />
    <template #actions>
      <HistoryButtons :history="collection.history" />
      <AppButton
        v-for="({ label, word = label, icon, run }, place) in buttons"
        :key="label"
        :look="place === buttons.length - 1 ? 'primary' : 'plain'"
        :icon
        @click="run()"
        >{{ word }}</AppButton
      >
    </template>
  </PageHeader>
  <ul v-if="shown.length > 0" class="plain-list cards">
    <li v-for="{ id, name, updatedAt, setup, note, actions } in shown" :key="id" class="panel stack">
      <div class="row">
        <h2 class="grow clipped">
          <RouterLink :to="`${path}/${id}`">{{ name }}</RouterLink>
        </h2>
        <AppMenu :label="`Menu of ${name}`" :actions="showsBin ? binActions(id) : actions" />
      </div>
      <p v-for="(side, place) in setup.sides" :key="place" class="row">
        <SideMark :side="place" :colour="side.colour" />
        <span class="grow clipped">{{ titleOf(side) }}</span>
        <span class="hint">{{
          counted(setup.ships.filter((ship) => ship.side === place).length, 'ship')
        }}</span>
      </p>
      <p class="hint">{{ note }} · {{ formatMoment(updatedAt) }}</p>
    </li>
  </ul>
  <EmptyState
    v-else-if="showsBin"
    :icon="Trash2"
    title="The bin is empty"
    :text="`A deleted ${noun} waits here until you erase it.`"
  />
  <slot v-else-if="isListed" />
</template>

<style scoped>
.cards {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(290px, 1fr));
  gap: 12px;
  padding: 16px;
  overflow: auto;
}

li {
  position: relative;
  gap: 6px;
  padding: 8px 14px 12px;
}

li:hover {
  border-color: var(--line-strong);
}

li :deep(button) {
  position: relative;
}

a {
  color: inherit;
  text-decoration: none;
}

a::after {
  position: absolute;
  inset: 0;
  content: '';
}
</style>
