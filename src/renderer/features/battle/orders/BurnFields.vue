<script setup lang="ts">
import { choicesFrom } from '@renderer/components/choice'
import ChoiceField from '@renderer/components/ChoiceField.vue'
import CountField from '@renderer/components/CountField.vue'
import FormField from '@renderer/components/FormField.vue'
import StepperField from '@renderer/components/StepperField.vue'
import { offerActions } from '@renderer/stores/actions'
import { FACINGS, type BurnPlan } from '@shared/battle/burns'
import { useBattleContext } from '../battle-context'

const SWING = 15

const { plotter } = useBattleContext()
const change = (changes: Partial<BurnPlan>): void => void (plotter.burn = { ...plotter.burn, ...changes })
const swing = (by: number) => (): void => change({ heading: (plotter.burn.heading + by + 360) % 360 })
const throttle = (by: number) => (): void =>
  change({ share: Math.min(Math.max(plotter.burn.share + by, 0), 1) })

offerActions(() => [
  { label: 'Swing the burn to port', keys: ['['], run: swing(-SWING) },
  { label: 'Swing the burn to starboard', keys: [']'], run: swing(SWING) },
  { label: 'More thrust', keys: ['A'], run: throttle(0.25) },
  { label: 'Less thrust', keys: ['Z'], run: throttle(-0.25) },
])
</script>

<template>
  <div class="fields">
    <FormField label="Thrust, %">
      <StepperField
        label="Thrust"
        :most="100"
        :model-value="Math.round(plotter.burn.share * 100)"
        @update:model-value="change({ share: $event / 100 })"
      />
    </FormField>
    <CountField
      label="Heading"
      :most="360"
      :model-value="Math.round(plotter.burn.heading)"
      @update:model-value="change({ heading: $event })"
    />
    <CountField
      label="Pitch"
      :least="-90"
      :most="90"
      :model-value="Math.round(plotter.burn.pitch) + 0"
      @update:model-value="change({ pitch: $event })"
    />
    <ChoiceField
      label="Ends facing"
      class="wide"
      :choices="choicesFrom(FACINGS)"
      :model-value="plotter.burn.facing"
      @update:model-value="change({ facing: $event })"
    />
    <CountField
      label="Roll"
      :least="-180"
      :most="360"
      :model-value="Math.round(plotter.burn.roll)"
      @update:model-value="change({ roll: $event })"
    />
  </div>
</template>

<style scoped>
.wide {
  grid-column: span 2;
}
</style>
