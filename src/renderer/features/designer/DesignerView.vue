<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import EmptyState from '@renderer/components/EmptyState.vue'
import PageHeader from '@renderer/components/PageHeader.vue'
import { useDesigns } from '@renderer/stores/designs'
import { computed, ref, watch } from 'vue'
import DesignerScreen from './DesignerScreen.vue'

const props = defineProps<{ id: string }>()

const { shelf } = useDesigns()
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
  <DesignerScreen v-if="record && !record.binnedAt" :key="id" :record="record" />
  <template v-else-if="loadedId === id">
    <PageHeader title="Designs" />
    <EmptyState
      :icon="Trash2"
      :title="record ? 'This design is in the bin' : 'This design is not in the library'"
      :text="
        record ? 'Restore it to go on working on it.' : 'It has been erased, or belongs to another store.'
      "
    >
      <AppButton v-if="record" look="primary" @click="shelf.setBinned([id], false)">Restore</AppButton>
      <AppButton @click="$router.push('/designs')">Go to the library</AppButton>
    </EmptyState>
  </template>
</template>
