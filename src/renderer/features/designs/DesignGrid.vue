<script setup lang="ts">
import { isStock, useDesigns } from '@renderer/stores/designs'
import type { Design } from '@shared/design/design'
import type { Stored } from '@shared/stored'
import { useElementSize, useVirtualList } from '@vueuse/core'
import { computed, shallowRef, watch } from 'vue'
import { useRouter } from 'vue-router'
import DesignCard from './DesignCard.vue'
import { useLibrary } from './library'
import { useLibraryActions } from './library-actions'

const LEAST_CARD_WIDTH = 300
const ROW_HEIGHT = 206

const designs = useDesigns()
const library = useLibrary()
const router = useRouter()
const actionsFor = useLibraryActions()

const rows = computed(() =>
  Array.from({ length: Math.ceil(library.shown.length / columns.value) }, (_, row) => row),
)
const columns = shallowRef(Math.max(Math.floor(innerWidth / LEAST_CARD_WIDTH), 1))
const { list, containerProps, wrapperProps, scrollTo } = useVirtualList(rows, {
  itemHeight: ROW_HEIGHT,
  overscan: 1,
})
const { width } = useElementSize(containerProps.ref)
watch(width, (pixels) => (columns.value = Math.max(Math.floor(pixels / LEAST_CARD_WIDTH), 1)))
watch(
  () => [library.query, library.collection, library.sort],
  () => scrollTo(0),
)

const inView = computed(() =>
  list.value.flatMap(({ data: row }) => library.shown.slice(row * columns.value, (row + 1) * columns.value)),
)

/** Only the designs in view are in memory. */
const loaded = shallowRef(new Map<string, Stored<Design>>())
watch(
  inView,
  async (listings, _, onCleanup) => {
    let isCurrent = true
    onCleanup(() => (isCurrent = false))
    const kept = listings.flatMap(({ id, revision }) => {
      const record = loaded.value.get(id)
      return record?.revision === revision ? [record] : []
    })
    const read = await designs.fetch(
      listings.map(({ id }) => id).filter((id) => !kept.some((record) => record.id === id)),
    )
    if (isCurrent) loaded.value = new Map([...kept, ...read].map((record) => [record.id, record]))
  },
  { immediate: true },
)

async function open(id: string): Promise<void> {
  if (library.collection === 'bin') return library.toggle(id, false)
  const [own = id] = isStock(id) ? await designs.duplicate([id]) : []
  await router.push(`/designs/${own}`)
  library.collection = 'mine'
}

const cards = computed(() =>
  inView.value.map((listing) => {
    const record = loaded.value.get(listing.id)
    return { listing, assessment: record && designs.assessed(record) }
  }),
)
</script>

<template>
  <div v-bind="containerProps" class="scroller">
    <ul
      v-bind="wrapperProps"
      class="grid plain-list"
      :style="{ '--columns': columns, '--row': `${ROW_HEIGHT}px` }"
      aria-label="Designs"
    >
      <DesignCard
        v-for="{ listing, assessment } in cards"
        :key="listing.id"
        :listing="listing"
        :assessment="assessment"
        :selected="library.ticked.has(listing.id)"
        :actions-for="actionsFor"
        @open="open"
        @toggle="library.toggle"
      />
    </ul>
  </div>
</template>

<style scoped>
.scroller {
  flex: 1;
  padding: 2px 16px 0;
}

.grid {
  display: grid;
  grid-auto-rows: var(--row);
  grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  column-gap: 12px;
}
</style>
