<script setup lang="ts">
import { Plus } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import PanelSection from '@renderer/components/PanelSection.vue'
import SelectField from '@renderer/components/SelectField.vue'
import { addSystem } from '@shared/design/edits/drives'
import type { Placing } from '@shared/design/edits/placing'
import { required } from '@shared/required'
import type { System } from '@shared/rules/system'
import { inSentence } from '@shared/words'
import { computed } from 'vue'
import { systemChoices } from '../catalogue'
import { useDesigner } from '../designer'

/** One click for the usual system, and a list for the rest. */
const props = defineProps<{ title: string; usual: System; wanted: (system: System) => boolean }>()

const designer = useDesigner()
const choices = computed(() => systemChoices(designer.ship, props.wanted))

function add(id: string): Placing {
  const { design, rules } = designer.ship
  return addSystem(design, required(rules.systems.get(id)), rules)
}
</script>

<template>
  <PanelSection :title="title">
    <div class="choices row">
      <AppButton
        :icon="Plus"
        :aria-label="`Add ${inSentence(usual.name)}`"
        v-on="designer.offer(usual.name, () => add(usual.id))"
        >{{ usual.name }}</AppButton
      >
      <SelectField
        class="grow"
        :label="title"
        prompt="Another…"
        :choices="choices"
        v-on="designer.choice(add)"
      />
    </div>
  </PanelSection>
</template>

<style scoped>
.choices {
  flex-wrap: wrap;
}

.choices > select {
  flex-basis: 100px;
}
</style>
