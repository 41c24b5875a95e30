<script setup lang="ts">
import { ChevronRight, X } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import PanelSection from '@renderer/components/PanelSection.vue'
import SystemBadge from '@renderer/components/SystemBadge.vue'
import { clearSlot } from '@shared/design/edits/parts'
import { slotName, type SlotId } from '@shared/design/slots'
import { slotLine } from '@shared/presentation/slot-lines'
import { computed } from 'vue'
import { useDesigner } from '../designer'

/** Systems of one sort, each opening to its own settings. */
const props = defineProps<{ title: string; aside?: string; slots: readonly SlotId[]; none: string }>()

const designer = useDesigner()
const lines = computed(() => props.slots.flatMap((slot) => slotLine(designer.ship, slot) ?? []))
</script>

<template>
  <PanelSection :title="title" :aside="aside">
    <p v-if="lines.length === 0" class="hint">{{ none }}</p>
    <div v-for="{ slot, glyph, name, detail, choices } in lines" :key="slot" class="line row">
      <button type="button" class="open row grow" @click="designer.selected = slot">
        <SystemBadge :glyph="glyph" />
        <span class="words grow">
          <b class="clipped">{{ name }}</b>
          <span class="hint">{{ [slotName(slot), detail, ...choices].filter(Boolean).join(' · ') }}</span>
        </span>
        <ChevronRight :size="14" aria-hidden="true" />
      </button>
      <AppButton
        look="quiet"
        small
        :icon="X"
        :label="`Clear ${slotName(slot)}`"
        v-on="
          designer.offer('to remove it', () => clearSlot(designer.ship.design, slot, designer.ship.rules))
        "
      />
    </div>
  </PanelSection>
</template>

<style scoped>
.line {
  gap: 2px;
  margin: -3px -6px;
}

.open {
  padding: 3px 6px;
  border-radius: var(--radius);
}

.open:hover {
  background: var(--raised);
}

.words {
  display: grid;
}

b {
  font-weight: 500;
}
</style>
