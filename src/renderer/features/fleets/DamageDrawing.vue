<script setup lang="ts">
import ShipCutaway from '@renderer/components/cutaway/ShipCutaway.vue'
import { contentsOf, type SlotId } from '@shared/design/slots'
import type { Vessel } from '@shared/fleet/assessed-ships'
import { stateOfSlot, withSystemState } from '@shared/ship/condition'
import { useFleetEditor } from './editor'

const NEXT_STATE = { working: 'disabled', disabled: 'destroyed', destroyed: null } as const

/** The selected ship's cutaway, on which a click marks damage. */
const props = defineProps<{ vessel: Vessel }>()

const editor = useFleetEditor()

function strike(slot: SlotId): void {
  if (!contentsOf(props.vessel.assessment.design, slot)) return
  editor.changeCondition((condition) =>
    withSystemState(condition, slot, NEXT_STATE[stateOfSlot(condition, slot) ?? 'working']),
  )
}
</script>

<template>
  <div class="drawing">
    <ShipCutaway
      :figures="vessel.assessment"
      look="screen"
      :damage="vessel.ship.condition.systems"
      @select="strike"
    />
  </div>
</template>

<style scoped>
.drawing {
  background: radial-gradient(var(--line) 0.8px, transparent 1px) center / 16px 16px;
  contain: size;
}
</style>
