<script setup lang="ts" generic="Value">
import { Trash2 } from '@lucide/vue'
import type { Stored } from '@shared/stored'
import { capitalised } from '@shared/words'
import { computed, ref, watch } from 'vue'
import AppButton from './AppButton.vue'
import EmptyState from './EmptyState.vue'
import PageHeader from './PageHeader.vue'

/** Loads the record that a route names and gives it to its screen, or says why it cannot. */
const props = defineProps<{
  id: string
  collection: {
    readonly records: ReadonlyMap<string, Stored<Value>>
    load(ids: readonly string[]): Promise<void>
    setBinned(ids: readonly string[], binned: boolean): Promise<void>
  }
  noun: string
  /** The route of the list that it belongs to. */
  list: string
}>()

const record = computed(() => props.collection.records.get(props.id))
const loadedId = ref('')

watch(
  () => props.id,
  async (id) => {
    await props.collection.load([id])
    loadedId.value = id
  },
  { immediate: true },
)
</script>

<template>
  <slot v-if="record && !record.binnedAt" :record="record" />
  <template v-else-if="loadedId === id">
    <PageHeader :title="`${capitalised(noun)}s`" />
    <EmptyState
      :icon="Trash2"
      :title="record ? `This ${noun} is in the bin` : `There is no such ${noun}`"
      :text="
        record
          ? 'Restore it to go on with it.'
          : 'It has been erased, or was saved in another browser or app.'
      "
    >
      <AppButton v-if="record" look="primary" @click="collection.setBinned([id], false)">Restore</AppButton>
      <AppButton @click="$router.push(list)">Go to the {{ noun }}s</AppButton>
    </EmptyState>
  </template>
</template>
