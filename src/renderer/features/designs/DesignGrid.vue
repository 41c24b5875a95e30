<script setup lang="ts">
import { nextPaint } from '@renderer/components/next-paint'
import { useDesigns } from '@renderer/stores/designs'
import { isStock } from '@renderer/stores/stock'
import type { Design } from '@shared/design/design'
import type { Stored } from '@shared/stored'
import { useVirtualizer } from '@tanstack/vue-virtual'
import { useResizeObserver } from '@vueuse/core'
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import { useRouter } from 'vue-router'
import DesignCard from './DesignCard.vue'
import { useLibrary } from './library'
import { useLibraryActions } from './library-actions'

const LEAST_CARD_WIDTH = 336
const ROW_HEIGHT = 206
/** About what the rail and the headers leave of the window. It serves until the scroller has been measured. */
const EXPECTED_SIZE = { width: innerWidth - 100, height: innerHeight - 150 }

const designs = useDesigns()
const library = useLibrary()
const router = useRouter()
const actionsFor = useLibraryActions()

const scroller = useTemplateRef('scroller')
const width = shallowRef(EXPECTED_SIZE.width)
useResizeObserver(scroller, () => (width.value = scroller.value?.clientWidth ?? 0))
const columns = computed(() => Math.max(Math.floor(width.value / LEAST_CARD_WIDTH), 1))
const rowCount = computed(() => Math.ceil(library.shown.length / columns.value))
const rows = useVirtualizer(
  computed(() => ({
    count: rowCount.value,
    getScrollElement: () => scroller.value,
    estimateSize: () => ROW_HEIGHT,
    initialRect: EXPECTED_SIZE,
  })),
)
const firstRow = computed(() => rows.value.getVirtualItems()[0]?.index ?? 0)
const lastRow = computed(() => rows.value.getVirtualItems().at(-1)?.index ?? 0)
watch(
  () => [library.query, library.tab, library.sort],
  () => scroller.value?.scrollTo(0, 0),
)

const inView = computed(() =>
  library.shown.slice(firstRow.value * columns.value, (lastRow.value + 1) * columns.value),
)
const layout = computed(() => ({
  '--columns': columns.value,
  '--row': `${ROW_HEIGHT}px`,
  height: `${rowCount.value * ROW_HEIGHT}px`,
  paddingTop: `${firstRow.value * ROW_HEIGHT}px`,
}))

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
    // A row to a frame: drawing a whole page at once would hold up the next keystroke.
    while (isCurrent) {
      kept.push(...read.splice(0, columns.value))
      loaded.value = new Map(kept.map((record) => [record.id, record]))
      if (read.length === 0) return
      await nextPaint()
    }
  },
  { immediate: true },
)

async function open(id: string): Promise<void> {
  if (library.tab === 'bin') return library.toggle(id, false)
  const [own = id] = isStock(id) ? await designs.duplicate([id]) : []
  await router.push(`/designs/${own}`)
  library.tab = 'mine'
}

const cards = computed(() =>
  inView.value.map((listing) => {
    const record = loaded.value.get(listing.id)
    return { listing, assessment: record && designs.assessed(record) }
  }),
)
</script>

<template>
  <div ref="scroller" class="scroller">
    <ul class="grid plain-list" :style="layout" aria-label="Designs">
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
  overflow-y: auto;
  overflow-anchor: none;
}

.grid {
  display: grid;
  grid-auto-rows: var(--row);
  grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  column-gap: 12px;
}
</style>
