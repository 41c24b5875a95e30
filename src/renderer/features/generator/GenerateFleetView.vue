<script setup lang="ts">
import { SearchX } from '@lucide/vue'
import { choicesFrom } from '@renderer/components/choice'
import EmptyState from '@renderer/components/EmptyState.vue'
import FormField from '@renderer/components/FormField.vue'
import PanelSection from '@renderer/components/PanelSection.vue'
import QuantityField from '@renderer/components/QuantityField.vue'
import SegmentedControl from '@renderer/components/SegmentedControl.vue'
import { orderFleet, type FleetOrder } from '@shared/generator/fleets'
import { parseNumber } from '@shared/quantities'
import { formatExact } from '@shared/words'
import { refDebounced } from '@vueuse/core'
import { computed } from 'vue'
import BudgetField from './BudgetField.vue'
import LevelFields from './LevelFields.vue'
import { useLibraryPool } from './library-pool'
import LibraryPicks from './LibraryPicks.vue'
import NavyField from './NavyField.vue'
import NeedFields from './NeedFields.vue'
import GeneratedFleet from './GeneratedFleet.vue'
import GeneratorFrame from './GeneratorFrame.vue'
import { TYPING_DEBOUNCE_MS, DESIGN_SOURCES, useOrders } from './orders'
import OrderWarning from './OrderWarning.vue'
import RoleField from './RoleField.vue'

const MEASURES = choicesFrom({ dollars: 'By cost', battleValue: 'By battle value' })

const orders = useOrders()
const form = orders.fleet
const { picked, designs } = useLibraryPool()

const order = refDebounced(
  computed((): FleetOrder | undefined => {
    const { role, measure, needs, seed } = form
    const budget = measure === 'dollars' ? form.budget : form.battleValue
    const from =
      form.from === 'new' ? { ...orders.level, needs } : designs.value && { library: designs.value }
    return from && { role, budget, measure, navy: orders.navy, seed, from }
  }),
  TYPING_DEBOUNCE_MS,
)
const offer = computed(() => order.value && orderFleet(order.value, orders.rules))
</script>

<template>
  <GeneratorFrame v-model:seed="form.seed" title="Generate a fleet" list="fleets" again="Another fleet">
    <template #form>
      <PanelSection title="The fleet">
        <SegmentedControl v-model="form.measure" label="Limited" :choices="MEASURES" />
        <BudgetField v-if="form.measure === 'dollars'" v-model="form.budget" />
        <FormField v-else label="Battle value" aside="a guide: the odds are the test">
          <QuantityField
            v-model="form.battleValue"
            label="Battle value"
            :parse="(text) => parseNumber(text, { least: 1, whole: true })"
            :format="formatExact"
          />
        </FormField>
        <RoleField v-model="form.role" label="Led by" />
        <NavyField />
      </PanelSection>
      <PanelSection title="Built from">
        <SegmentedControl v-model="form.from" label="Source of designs" :choices="DESIGN_SOURCES" />
        <LevelFields v-if="form.from === 'new' || picked.length === 0" />
      </PanelSection>
      <NeedFields v-if="form.from === 'new'" v-model="form.needs">
        <p class="hint">
          Cargo, hangars and berths are asked of the leading class; the rest of every ship that is not
          carried.
        </p>
      </NeedFields>
      <LibraryPicks v-else v-model="form.designIds" :picked="picked" />
    </template>
    <GeneratedFleet v-if="offer?.ok" :fleet="offer.value.fleet" :rules="orders.rules">
      <OrderWarning v-if="offer.value.caveat" :messages="[offer.value.caveat]" />
    </GeneratedFleet>
    <EmptyState
      v-else-if="offer"
      role="alert"
      :icon="SearchX"
      title="No fleet can be built to that"
      :text="offer.message"
    />
  </GeneratorFrame>
</template>
