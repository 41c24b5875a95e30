<script setup lang="ts">
import StoredRecord from '@renderer/components/StoredRecord.vue'
import { useFleets } from '@renderer/stores/fleets'
import { computed } from 'vue'
import FleetScreen from './FleetScreen.vue'
import ShipPage from './ship-page/ShipPage.vue'

const props = defineProps<{ id: string; shipId?: string }>()

const { collection } = useFleets()

/** A link to a ship that has gone leads to what held her. */
const shipShown = computed(() => {
  const fleet = collection.records.get(props.id)?.value
  return [props.shipId, fleet?.ourShip].find(
    (wanted) => wanted && fleet?.ships.some(({ id }) => id === wanted),
  )
})
</script>

<template>
  <StoredRecord :id="id" v-slot="{ record }" :collection="collection" noun="fleet" list="/fleets">
    <ShipPage v-if="shipShown" :key="`${id} ${shipShown}`" :record="record" :ship-id="shipShown" />
    <FleetScreen v-else :key="id" :record="record" />
  </StoredRecord>
</template>
