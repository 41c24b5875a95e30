<script setup lang="ts">
import { SHELF_NAMES, SHELVES, type ShelfName } from '@shared/formats/shelves'
import { capitalised, formatExact, pluralOf } from '@shared/words'

defineProps<{ countOf: (shelf: ShelfName) => number | undefined }>()

const shown = (count?: number): string => (count === undefined ? '–' : formatExact(count))
</script>

<template>
  <dl>
    <div v-for="shelf in SHELF_NAMES" :key="shelf">
      <dt class="label">{{ capitalised(pluralOf(SHELVES[shelf].noun)) }}</dt>
      <dd>{{ shown(countOf(shelf)) }}</dd>
    </div>
  </dl>
</template>

<style scoped>
dl {
  display: flex;
  gap: 8px;
}

div {
  flex: 1;
  padding: 8px 12px;
  border-radius: var(--radius);
  background: var(--raised);
}

dd {
  font-size: 20px;
  font-weight: 600;
}
</style>
