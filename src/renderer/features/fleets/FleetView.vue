<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import EmptyState from '@renderer/components/EmptyState.vue'
import PageHeader from '@renderer/components/PageHeader.vue'
import { useFleets } from '@renderer/stores/fleets'
import { computed, ref, watch } from 'vue'
import FleetScreen from './FleetScreen.vue'

const props = defineProps<{ id: string }>()

const { shelf } = useFleets()
const record = computed(() => shelf.records.get(props.id))
const loadedId = ref('')

watch(
  () => props.id,
  async (id) => {
    await shelf.load([id])
    loadedId.value = id
  },
  { immediate: true },
)
</script>

<template>
  <FleetScreen v-if="record && !record.binnedAt" :key="id" :record="record" />
  <template v-else-if="loadedId === id">
    <PageHeader title="Fleets" />
    <EmptyState
      :icon="Trash2"
      :title="record ? 'This fleet is in the bin' : 'There is no such fleet'"
      :text="
        record ? 'Restore it to go on working on it.' : 'It has been erased, or belongs to another store.'
      "
    >
      <AppButton v-if="record" look="primary" @click="shelf.setBinned([id], false)">Restore</AppButton>
      <AppButton @click="$router.push('/fleets')">Go to the fleets</AppButton>
    </EmptyState>
  </template>
</template>
