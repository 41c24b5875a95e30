<script setup lang="ts">
import { Rocket } from '@lucide/vue'
import type { Action } from '@renderer/action'
import AppDialog from '@renderer/components/AppDialog.vue'
import SearchList from '@renderer/components/SearchList.vue'
import ShortcutKeys from '@renderer/components/ShortcutKeys.vue'
import { useActions } from '@renderer/stores/actions'
import { useDesigns } from '@renderer/stores/designs'
import { matching, searchable } from '@shared/search'
import { computed, nextTick, ref } from 'vue'
import { useRouter } from 'vue-router'

type Entry = Action & { readonly key: string; readonly group: string }

const MOST_DESIGNS = 8
/** Screens that have no numbered place on the rail. */
const OTHER_SCREENS = {
  'Ships to order': '/designs/order',
  'Fleets to order': '/fleets/order',
  'Opposition to order': '/fleets/opposition',
  'All campaigns': '/campaign/all',
  'Store and backups': '/backups',
}

const emit = defineEmits<{ close: [] }>()
const actions = useActions()
const designs = useDesigns()
const router = useRouter()
const query = ref('')
void designs.list()

const entries = computed((): Entry[] => {
  const matches = matching(query.value)
  const found = query.value.trim()
    ? designs.listings.filter(({ binnedAt, words }) => !binnedAt && matches(words))
    : []
  return [
    ...actions.all
      .filter(({ label, disabled }) => !disabled && matches(searchable(label)))
      .map((action, index) => ({ ...action, key: `${index} ${action.label}`, group: 'Actions' })),
    ...Object.entries(OTHER_SCREENS)
      .filter(([label]) => matches(searchable(label)))
      .map(([label, path]) => ({ key: path, group: 'Screens', label, run: () => router.push(path) })),
    ...found.slice(0, MOST_DESIGNS).map(({ id, name }) => ({
      key: id,
      group: 'Designs',
      label: name,
      icon: Rocket,
      run: () => router.push(`/designs/${id}`),
    })),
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
      label="Type an action or a design’s name"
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
