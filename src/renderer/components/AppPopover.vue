<script setup lang="ts">
import { ref, useId } from 'vue'

defineOptions({ inheritAttrs: false })

/** A button, which takes the attributes, and the panel that it opens. The panel is built only while open. */
defineProps<{ label: string; above?: boolean }>()

const id = useId()
const isOpen = ref(false)
</script>

<template>
  <button type="button" :popovertarget="id" v-bind="$attrs"><slot name="button" /></button>
  <div
    :id="id"
    popover
    class="popover floating"
    :class="{ above }"
    role="dialog"
    :aria-label="label"
    @beforetoggle="isOpen = $event.newState === 'open'"
  >
    <slot v-if="isOpen" />
  </div>
</template>

<style scoped>
.popover {
  inset: auto;
  width: max-content;
  min-width: 260px;
  max-width: min(560px, 90vw);
  max-height: 76vh;
  margin: 6px 0;
  padding: 12px 14px;
  font-size: 13px;
  font-weight: 400;
  white-space: normal;
  position-area: bottom span-right;
  position-try-fallbacks:
    flip-inline,
    flip-block,
    flip-inline flip-block;
}

.above {
  position-area: top span-right;
}
</style>
