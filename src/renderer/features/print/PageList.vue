<script setup lang="ts">
import { PAPERS, type Paper } from '@shared/cards/options'
import { useVirtualizer } from '@tanstack/vue-virtual'
import { useElementSize } from '@vueuse/core'
import { computed, useTemplateRef, watch } from 'vue'
import type { PageMakers } from './counted-pages'
import { PreviewPage } from './PreviewPage'

/** Draws only the pages in view, each no wider than the window allows. */
const props = defineProps<{ pages: PageMakers; paper: Paper }>()

const MARGIN = 20

const scroller = useTemplateRef('scroller')
const { width: room } = useElementSize(scroller, { width: innerWidth, height: innerHeight })
const size = computed(() => PAPERS[props.paper])
const scale = computed(() => Math.min((room.value - 2 * MARGIN) / size.value.width, 1))
const pitch = computed(() => Math.ceil(size.value.height * scale.value) + MARGIN)

const list = useVirtualizer(
  computed(() => ({
    count: props.pages.length,
    getScrollElement: () => scroller.value,
    estimateSize: () => pitch.value,
    initialRect: { width: innerWidth, height: innerHeight },
    paddingStart: MARGIN,
  })),
)

// The page at the top stays there when the pages change their size.
watch(
  pitch,
  (now, before) => {
    list.value.measure()
    list.value.scrollToOffset(((list.value.scrollOffset ?? 0) * now) / before)
  },
  { flush: 'post' },
)
</script>

<template>
  <div ref="scroller" class="scroller" role="region" aria-label="Pages" tabindex="0">
    <ol class="plain-list" :style="{ height: `${MARGIN + pages.length * pitch}px` }">
      <li
        v-for="{ index, start } in list.getVirtualItems()"
        :key="index"
        :aria-posinset="index + 1"
        :aria-setsize="pages.length"
        :style="{ top: `${start}px`, width: `${size.width}px`, height: `${size.height}px`, scale }"
      >
        <PreviewPage :make="pages[index]" />
      </li>
    </ol>
  </div>
</template>

<style scoped>
.scroller {
  overflow: hidden scroll;
  overflow-anchor: none;
  outline-offset: -2px;
}

ol {
  position: relative;
  overflow: clip;
}

li {
  position: absolute;
  left: 50%;
  background: #fff;
  box-shadow: var(--shadow);
  transform-origin: top;
  translate: -50%;
}
</style>
