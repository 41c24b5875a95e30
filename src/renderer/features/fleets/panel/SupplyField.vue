<script setup lang="ts">
import StepperField from '@renderer/components/StepperField.vue'
import type { Supply } from '@shared/fleet/supplies'
import { formatExact } from '@shared/words'
import { useFleetEditor } from '../editor'
import LevelMeter from '../LevelMeter.vue'

const props = defineProps<{ supply: Supply; colour: string; inPerCent?: boolean }>()

const editor = useFleetEditor()

function setLeft(left: number): void {
  editor.changeCondition(() => props.supply.withLeft(left), props.supply.name)
}
</script>

<template>
  <div class="row supply">
    <div class="grow stack">
      <p class="row">
        <span class="grow">{{ supply.name }}</span>
        <span v-if="!inPerCent" class="hint">holds {{ formatExact(supply.full) }}</span>
      </p>
      <LevelMeter :share="supply.left / supply.full" :colour="colour" />
    </div>
    <StepperField
      :label="supply.name"
      :most="supply.full"
      :model-value="supply.left"
      @update:model-value="setLeft"
    />
  </div>
</template>

<style scoped>
.supply {
  align-items: end;
  gap: 12px;
}

.stack {
  gap: 4px;
  font-size: 12.5px;
}

p {
  align-items: last baseline;
}
</style>
