<script setup lang="ts" generic="Item extends { readonly key: string; readonly group: string }">
import { Search } from '@lucide/vue'
import {
  ListboxContent,
  ListboxFilter,
  ListboxGroup,
  ListboxGroupLabel,
  ListboxItem,
  ListboxRoot,
} from 'reka-ui'
import { computed, useId } from 'vue'

/** A search box over a list that the arrow keys walk. The owner filters the items. */
const props = defineProps<{ label: string; items: readonly Item[]; focused?: boolean }>()
const emit = defineEmits<{ choose: [item: Item]; highlight: [item: Item | null] }>()
const query = defineModel<string>('query', { required: true })

const listId = useId()
const groups = computed(() =>
  [...new Set(props.items.map(({ group }) => group))].map((name) => ({
    name,
    items: props.items.filter(({ group }) => group === name),
  })),
)

function highlight(key: unknown): void {
  emit('highlight', props.items.find((item) => item.key === key) ?? null)
}
</script>

<template>
  <ListboxRoot
    class="search-list"
    highlight-on-hover
    @highlight="highlight($event?.value)"
    @leave="highlight(null)"
  >
    <div class="search-box control row">
      <Search :size="14" aria-hidden="true" />
      <ListboxFilter
        v-model="query"
        role="combobox"
        :aria-controls="listId"
        :aria-expanded="items.length > 0"
        :auto-focus="focused"
        :aria-label="label"
        :placeholder="label"
        spellcheck="false"
      />
    </div>
    <ListboxContent v-if="items.length > 0" :id="listId" class="items" :aria-label="label">
      <ListboxGroup v-for="group in groups" :key="group.name">
        <ListboxGroupLabel class="group hint">{{ group.name }}</ListboxGroupLabel>
        <ListboxItem
          v-for="item in group.items"
          :key="item.key"
          class="item row"
          :value="item.key"
          @select.prevent="emit('choose', item)"
        >
          <slot :item="item" />
        </ListboxItem>
      </ListboxGroup>
    </ListboxContent>
    <p v-else class="group hint">Nothing matches that.</p>
  </ListboxRoot>
</template>

<style scoped>
.search-list {
  display: flex;
  flex-direction: column;
  min-height: 0;
}

.items {
  margin: 4px -8px 0;
  overflow-y: auto;
}

.group {
  padding: 10px 8px 3px;
}

.item {
  min-height: 32px;
  padding: 3px 8px;
  border-radius: var(--radius);
  outline: none;
  cursor: pointer;
}

.item[data-highlighted] {
  background: var(--accent-wash);
  box-shadow: inset 0 0 0 1px var(--accent);
}
</style>
