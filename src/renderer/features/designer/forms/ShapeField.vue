<script setup lang="ts">
import { choicesFrom } from '@renderer/components/choice'
import PanelSection from '@renderer/components/PanelSection.vue'
import SelectField from '@renderer/components/SelectField.vue'
import { automaticShapeOf, withShape } from '@shared/design/hull-shape'
import { HULL_SHAPE_NAMES, type HullShape } from '@shared/rules/hull-shapes'
import { inSentence } from '@shared/words'
import { computed } from 'vue'
import { useDesigner } from '../designer'

const designer = useDesigner()
const choices = computed(() => [
  {
    value: '' as const,
    label: `Automatic (${inSentence(HULL_SHAPE_NAMES[automaticShapeOf(designer.ship)])})`,
  },
  ...choicesFrom(HULL_SHAPE_NAMES),
])
const setShape = designer.choice((shape: HullShape | '') =>
  withShape(designer.ship.design, shape || undefined),
)
</script>

<template>
  <PanelSection title="Shape" aside="for looks only">
    <SelectField
      label="Shape"
      :choices="choices"
      :model-value="designer.ship.design.shape ?? ''"
      v-on="setShape"
    />
    <p v-if="!designer.ship.design.shape" class="hint">It follows the role, which is under Notes.</p>
  </PanelSection>
</template>
