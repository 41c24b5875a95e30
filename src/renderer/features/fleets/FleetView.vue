<script setup lang="ts">
import ShelvedRecord from '@renderer/components/ShelvedRecord.vue'
import { useFleets } from '@renderer/stores/fleets'
import FleetScreen from './FleetScreen.vue'

defineProps<{ id: string }>()

const { shelf } = useFleets()
</script>

<template>
  <ShelvedRecord :id="id" v-slot="{ record }" :shelf="shelf" noun="fleet" list="/fleets">
    <FleetScreen :key="id" :record="record" />
  </ShelvedRecord>
</template>
