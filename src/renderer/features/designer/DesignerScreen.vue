<script setup lang="ts">
import CampaignField from '@renderer/components/CampaignField.vue'
import ShipCutaway from '@renderer/components/cutaway/ShipCutaway.vue'
import { nextPaint } from '@renderer/components/next-paint'
import { useCampaigns } from '@renderer/stores/campaigns'
import { useDesigns } from '@renderer/stores/designs'
import { problemsOf } from '@shared/design/assessment'
import type { Design } from '@shared/design/design'
import { SYSTEMS_IN_A_SHIP } from '@shared/design/slots'
import { isStatBlockShip } from '@shared/design/stat-block-ship'
import type { Stored } from '@shared/stored'
import { computed, shallowRef, toRef, watch } from 'vue'
import BudgetBar from './BudgetBar.vue'
import { provideDesigner } from './designer'
import DesignerHeader from './DesignerHeader.vue'
import FiguresPanel from './FiguresPanel.vue'
import StatBlock from './printed/StatBlock.vue'
import ProblemBar from './ProblemBar.vue'
import SidePanel from './SidePanel.vue'
import SlotBoard from './SlotBoard.vue'
import TotalsStrip from './TotalsStrip.vue'

const props = defineProps<{ record: Stored<Design> }>()

const campaigns = useCampaigns()
const { collection } = useDesigns()
const designer = provideDesigner(toRef(props, 'record'))
const isStatBlock = computed(() => isStatBlockShip(designer.ship.design))
const drawn = shallowRef(designer.ship)
/** A shape changes no total, so its preview is the picture itself. */
const reshaped = computed(() => {
  const ship = designer.preview?.ship
  return ship?.design.shape === designer.ship.design.shape ? undefined : ship
})
const flagged = computed(() =>
  problemsOf(drawn.value, 'error').flatMap(({ place }) => (typeof place === 'string' ? [] : place)),
)

// A ship of many part-size systems is slow to draw, so its picture follows a frame behind the figures and the slots.
watch(
  () => designer.ship,
  async ({ installedSystems }) => {
    if (installedSystems.length > SYSTEMS_IN_A_SHIP) await nextPaint()
    drawn.value = designer.ship
  },
)
</script>

<template>
  <DesignerHeader :record="record" />
  <div class="designer">
    <div class="totals">
      <TotalsStrip />
      <BudgetBar />
    </div>
    <div class="bench">
      <div class="drawing">
        <div id="drawing-corner" />
        <ShipCutaway
          :figures="reshaped ?? drawn"
          look="screen"
          :selected="designer.selected"
          :flagged="flagged"
          @select="designer.choose"
        />
      </div>
      <StatBlock v-if="isStatBlock" />
      <SlotBoard v-else />
      <FiguresPanel />
    </div>
    <div id="picker-place" />
    <SidePanel :key="String(isStatBlock)" class="side" />
  </div>
  <ProblemBar>
    <CampaignField
      :record="record"
      :choices="campaigns.choicesFor(record)"
      @move="collection.move([record.id], $event, collection.historyOf(record.id))"
    />
  </ProblemBar>
</template>

<style scoped>
.designer {
  display: grid;
  flex: 1;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) clamp(304px, 23vw, 380px);
  min-height: 0;
}

.side {
  grid-area: 1 / 2 / 3;
}

@media (width < 1280px) {
  .totals {
    grid-column: 1 / 3;
  }

  .side {
    grid-area: 2 / 2;
  }
}

.bench,
#picker-place {
  grid-area: 2 / 1;
  container-type: inline-size;
}

#picker-place {
  z-index: 1;
  margin: 8px clamp(10px, 1.1vw, 16px) 12px;
  pointer-events: none;
}

.bench {
  display: flex;
  flex-direction: column;
  gap: 10px;
  padding: 0 clamp(10px, 1.1vw, 16px) 12px;
  overflow-y: auto;
}

.drawing {
  flex: 1 0 170px;
  background: radial-gradient(var(--line) 0.8px, transparent 1px) center / 16px 16px;
  contain: strict;
}

#drawing-corner {
  position: absolute;
  z-index: 1;
  top: 4px;
  right: 0;
}
</style>
