<script setup lang="ts">
import StoredRecord from '@renderer/components/StoredRecord.vue'
import { useFleets } from '@renderer/stores/fleets'
import type { Fleet, Ship } from '@shared/fleet/fleet'
import FleetScreen from './FleetScreen.vue'
import ShipPage from './ship-page/ShipPage.vue'

const props = defineProps<{ id: string; shipId?: string }>()

const { collection } = useFleets()

/** A link to a ship that has gone leads to what held her. */
function shipShown({ ships, ourShip }: Fleet): Ship['id'] | undefined {
  return [props.shipId, ourShip].find((wanted) => wanted && ships.some(({ id }) => id === wanted))
}
</script>

<template>
  <StoredRecord :id="id" v-slot="{ record }" :collection="collection" noun="fleet" list="/fleets">
    <ShipPage
      v-if="shipShown(record.value)"
      :key="`${id} ${shipShown(record.value)}`"
      :record="record"
      :ship-id="shipShown(record.value) ?? ''"
    />
    <FleetScreen v-else :key="id" :record="record" />
  </StoredRecord>
</template>
