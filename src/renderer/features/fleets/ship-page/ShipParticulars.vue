<script setup lang="ts">
import CampaignField from '@renderer/components/CampaignField.vue'
import PanelSection from '@renderer/components/PanelSection.vue'
import { useCampaigns } from '@renderer/stores/campaigns'
import { useFleets } from '@renderer/stores/fleets'
import { shipPagePath } from '@renderer/subject'
import { titleOf } from '@shared/design/design'
import type { Vessel } from '@shared/fleet/assessed-ships'
import { craftAboard } from '@shared/fleet/carried-craft'
import { computed } from 'vue'
import { useFleetEditor } from '../editor'
import LibraryLink from '../panel/LibraryLink.vue'
import ShipForm from '../panel/ShipForm.vue'

const props = defineProps<{ vessel: Vessel }>()

const editor = useFleetEditor()
const campaigns = useCampaigns()
const fleets = useFleets()
const isOurs = computed(() => props.vessel.ship.id === editor.fleet.ourShip)
const shipClass = computed(() => editor.classes.find(({ vessels }) => vessels.includes(props.vessel)))
/** Our ship has no roster, so this is the way to her craft, wherever they now are. */
const others = computed(() =>
  isOurs.value
    ? editor.fleet.ships.filter((ship) => ship !== props.vessel.ship)
    : craftAboard(editor.fleet, props.vessel.ship),
)
</script>

<template>
  <ShipForm />
  <PanelSection v-if="shipClass" title="Her design">
    <p class="hint">Change the design, and come back here to price the refit.</p>
    <div class="row">
      <LibraryLink :ship-class="shipClass">Edit her design</LibraryLink>
      <CampaignField
        v-if="isOurs"
        :record="editor.record"
        :choices="campaigns.choicesFor(editor.record)"
        @move="fleets.collection.move([editor.record.id], $event, editor.history)"
      />
    </div>
  </PanelSection>
  <PanelSection v-if="others.length > 0" title="Her craft">
    <RouterLink
      v-for="craft in others"
      :key="craft.id"
      class="clipped"
      :to="shipPagePath(editor.record.id, craft.id)"
      >{{ titleOf(craft) }}</RouterLink
    >
  </PanelSection>
</template>
