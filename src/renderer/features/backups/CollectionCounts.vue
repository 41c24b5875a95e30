<script setup lang="ts">
import { COLLECTION_NAMES, COLLECTIONS, type CollectionName } from '@shared/formats/collections'
import { capitalised, formatExact, pluralOf } from '@shared/words'

defineProps<{ countOf: (collection: CollectionName) => number | undefined }>()

const shown = (count?: number): string => (count === undefined ? '–' : formatExact(count))
</script>

<template>
  <dl>
    <div v-for="collection in COLLECTION_NAMES" :key="collection">
      <dt class="label">{{ capitalised(pluralOf(COLLECTIONS[collection].noun)) }}</dt>
      <dd>{{ shown(countOf(collection)) }}</dd>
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
