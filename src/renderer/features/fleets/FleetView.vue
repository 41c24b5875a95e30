<script setup lang="ts">
import StoredRecord from '@renderer/components/StoredRecord.vue'
import { useFleets } from '@renderer/stores/fleets'
import FleetScreen from './FleetScreen.vue'

defineProps<{ id: string }>()

const { collection } = useFleets()
</script>

<template>
  <StoredRecord :id="id" v-slot="{ record }" :collection="collection" noun="fleet" list="/fleets">
    <FleetScreen :key="id" :record="record" />
  </StoredRecord>
</template>
