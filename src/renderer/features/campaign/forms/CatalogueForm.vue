<script setup lang="ts">
import { Plus } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import SearchList from '@renderer/components/SearchList.vue'
import SystemBadge from '@renderer/components/SystemBadge.vue'
import { catalogueOf, type PlacedEntry } from '@shared/rules/editable/editable'
import type { CustomEntry } from '@shared/rules/editable/custom-entries'
import { familyOf } from '@shared/rules/system'
import type { Glyph } from '@shared/rules/glyphs'
import { matching, searchable } from '@shared/search'
import { capitalised } from '@shared/words'
import { computed, ref, shallowRef } from 'vue'
import { useDraft } from '../draft'
import EntryForm from './EntryForm.vue'
import NewEntryForm from './NewEntryForm.vue'

interface Item extends PlacedEntry {
  readonly key: string
  readonly group: string
  readonly glyph: Glyph
  readonly state: string
}

const OWN = 'This campaign’s own'
const TABLES = {
  weaponTypes: { group: 'Weapon types', glyph: 'battery' },
  warheads: { group: 'Warheads', glyph: 'battery' },
  features: { group: 'Features', glyph: 'truss' },
  rooms: { group: 'Rooms', glyph: 'habitat' },
} as const
const BARS = { banned: 'banned', 'tl-ceiling': 'over the ceiling', superscience: 'superscience' } as const

const draft = useDraft()
const query = ref('')
const chosenId = ref('')
const copied = shallowRef<CustomEntry>()

function itemFor({ table, entry }: PlacedEntry): Item {
  const { id, barred, changed, source } = entry
  const look =
    'glyph' in entry
      ? { group: capitalised(familyOf(entry)), glyph: entry.glyph }
      : TABLES[table as keyof typeof TABLES]
  const state = changed && barred !== 'banned' ? 'changed' : barred ? BARS[barred] : ''
  return { table, entry, key: id, state, ...look, ...(source === 'GM' && { group: OWN }) }
}

const all = computed(() =>
  catalogueOf(draft.rules)
    .map(itemFor)
    .sort((a, b) => Number(b.group === OWN) - Number(a.group === OWN)),
)
const items = computed(() => {
  const matches = matching(query.value)
  return all.value.filter(({ entry, group, state }) =>
    matches(
      searchable(
        `${entry.name} ${group} ${state} ${entry.house ? 'house' : ''} ${entry.book ? `book ${entry.book}` : ''}`,
      ),
    ),
  )
})
const chosen = computed(() => all.value.find(({ key }) => key === chosenId.value))

function beginNew(pattern?: CustomEntry): void {
  chosenId.value = ''
  copied.value = pattern
}
</script>

<template>
  <div class="catalogue">
    <div class="panel stack list">
      <AppButton :icon="Plus" @click="beginNew()">New system or weapon</AppButton>
      <SearchList
        v-slot="{ item }"
        v-model:query="query"
        class="grow"
        label="Search the catalogue"
        :items="items"
        @choose="chosenId = $event.key"
      >
        <SystemBadge :glyph="item.glyph" />
        <span class="grow" :class="{ chosen: item.key === chosenId }">{{ item.entry.name }}</span>
        <span class="hint" :class="item.state">{{ item.state }}</span>
      </SearchList>
    </div>
    <div :key="chosenId" class="panel entry">
      <EntryForm v-if="chosen" :placed="chosen" :glyph="chosen.glyph" @copy="beginNew" />
      <NewEntryForm v-else :key="copied?.id" :copied="copied" @made="((chosenId = $event), (query = ''))" />
    </div>
  </div>
</template>

<style scoped>
.catalogue {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / clamp(240px, 32%, 320px) minmax(0, 1fr);
  gap: 12px;
  min-height: 0;
}

.list {
  padding: 12px 12px 4px;
}

.entry {
  position: relative;
  padding: 14px 16px;
  overflow-y: auto;
}

.chosen {
  color: var(--accent);
  font-weight: 600;
}

.banned {
  color: var(--error);
}

.changed {
  color: var(--accent);
}
</style>
