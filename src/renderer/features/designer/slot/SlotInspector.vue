<script setup lang="ts">
import { ArrowLeftRight, Plus } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import AppMenu from '@renderer/components/AppMenu.vue'
import PanelSection from '@renderer/components/PanelSection.vue'
import SystemBadge from '@renderer/components/SystemBadge.vue'
import { batteryInSlot } from '@shared/design/batteries'
import { systemInSlot } from '@shared/design/build'
import { isAt } from '@shared/design/problems/problem'
import { isShare, sharesIfSplit, slotName, type SlotId } from '@shared/design/slots'
import { describeSizes, slotLine } from '@shared/presentation/slot-lines'
import { formatFraction, formatPrice } from '@shared/words'
import { computed } from 'vue'
import { useDesigner } from '../designer'
import FittedList from '../forms/FittedList.vue'
import ProblemsHere from '../ProblemsHere.vue'
import { slotActions } from '../slot-actions'
import { sizeActions } from '../slot-sizes'
import BatteryEditor from '../weapons/BatteryEditor.vue'
import PartSettings from './PartSettings.vue'
import SlotSize from './SlotSize.vue'
import SystemPicker from './SystemPicker.vue'

const props = defineProps<{ slotId: SlotId }>()

const designer = useDesigner()
const line = computed(() => slotLine(designer.ship, props.slotId))
const installed = computed(() => systemInSlot(designer.ship, props.slotId))
const battery = computed(() => batteryInSlot(designer.ship.batteries, props.slotId))
/** Where a split slot is selected as a whole. */
const shares = computed(() =>
  isShare(props.slotId) ? [] : sharesIfSplit(designer.ship.design, props.slotId),
)
const title = computed(() => {
  if (shares.value.length === 0) return installed.value?.name ?? line.value?.name
  return `Split in ${shares.value.length === 2 ? 'halves' : 'thirds'}`
})
const facts = computed(() => {
  const { power, price = 0, volatile } = line.value ?? {}
  return [
    slotName(props.slotId),
    battery.value && describeSizes(battery.value),
    power && `${formatFraction(power)} PP`,
    volatile && 'volatile',
    formatPrice(price),
  ]
})
</script>

<template>
  <SystemPicker v-if="designer.search !== null" :slot-id="slotId" />
  <PanelSection v-if="!line" :title="`${slotName(slotId)} is empty`">
    <AppButton :icon="Plus" @click="designer.search = ''">Choose a system</AppButton>
    <p class="hint">Or start typing on the slot: the name of a system, or of a weapon.</p>
  </PanelSection>
  <template v-else>
    <div class="head row">
      <SystemBadge v-if="shares.length === 0" :glyph="line.glyph" large />
      <div class="grow">
        <h2 class="clipped">{{ title }}</h2>
        <p class="label">{{ facts.filter(Boolean).join(' · ') }}</p>
      </div>
      <div class="tools">
        <AppButton
          look="quiet"
          small
          :icon="ArrowLeftRight"
          label="Change the system"
          @click="designer.search = ''"
        />
        <AppMenu
          label="Slot menu"
          :actions="[...slotActions(designer, slotId), ...sizeActions(designer, slotId)]"
        />
      </div>
    </div>
    <BatteryEditor v-if="battery" :battery="battery" />
    <PartSettings v-else-if="installed" :installed="installed" />
    <FittedList v-else-if="shares.length > 0" title="Shares" :slots="shares" none="All are empty." />
  </template>
  <ProblemsHere :belongs="(problem) => [slotId, ...shares].some((slot) => isAt(problem, slot))" />
  <SlotSize :slot-id="slotId" />
</template>

<style scoped>
.head {
  flex: none;
  gap: 10px;
  padding: 10px 6px 10px 16px;
  border-bottom: 1px solid var(--line);
}

h2 {
  font-size: 15px;
}

.tools {
  display: flex;
  align-items: center;
}
</style>
