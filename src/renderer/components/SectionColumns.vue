<script setup lang="ts">
import { SECTIONS, type SectionId } from '@shared/design/slots'
import { capitalised } from '@shared/words'

/** A panel for each section of a hull, side by side. */
defineSlots<{ default(props: { section: SectionId }): unknown }>()
</script>

<template>
  <div class="board">
    <section
      v-for="section in SECTIONS"
      :key="section"
      class="panel"
      :aria-label="`${capitalised(section)} section`"
    >
      <slot :section="section" />
    </section>
  </div>
</template>

<style scoped>
.board {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 10px;
}

section {
  padding-bottom: 3px;
  container-type: inline-size;
}
</style>
