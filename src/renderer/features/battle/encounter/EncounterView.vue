<script setup lang="ts">
import StoredRecord from '@renderer/components/StoredRecord.vue'
import { useEncounters } from '@renderer/stores/encounters'
import type { Encounter } from '@shared/encounter/encounter'
import type { Stored } from '@shared/stored'
import { shallowRef, watch } from 'vue'
import EncounterScreen from './EncounterScreen.vue'
import { unsavedEncounter } from './unsaved'

const props = defineProps<{ id: string; subject?: string; ready?: string }>()

const { collection } = useEncounters()
/** The one that was opened as new. Its screen stays as it is when the first edit stores it. */
const fresh = shallowRef<Stored<Encounter>>()

watch(
  props,
  async ({ id, subject, ready }) => {
    if (id !== fresh.value?.id)
      fresh.value = id === 'new' ? await unsavedEncounter(subject, ready) : undefined
  },
  { immediate: true },
)
</script>

<template>
  <EncounterScreen v-if="fresh" :key="fresh.id" :record="collection.records.get(fresh.id) ?? fresh" />
  <StoredRecord
    v-else-if="id !== 'new'"
    :id
    v-slot="{ record }"
    :collection
    noun="encounter"
    list="/encounters"
  >
    <EncounterScreen :key="id" :record />
  </StoredRecord>
</template>
