<script setup lang="ts">
import { SearchX } from '@lucide/vue'
import { choicesFrom } from '@renderer/components/choice'
import EmptyState from '@renderer/components/EmptyState.vue'
import FormField from '@renderer/components/FormField.vue'
import PanelSection from '@renderer/components/PanelSection.vue'
import SegmentedControl from '@renderer/components/SegmentedControl.vue'
import StepperField from '@renderer/components/StepperField.vue'
import { atSm } from '@shared/rules/entry'
import { SM_RANGE } from '@shared/rules/ranges'
import { roleOf, type RoleId } from '@shared/generator/roles'
import { orderShips, type ShipOrder } from '@shared/generator/ships'
import { formatTons } from '@shared/words'
import { refDebounced } from '@vueuse/core'
import { computed } from 'vue'
import BudgetField from './BudgetField.vue'
import LevelFields from './LevelFields.vue'
import NavyField from './NavyField.vue'
import NeedFields from './NeedFields.vue'
import GeneratedShip from './GeneratedShip.vue'
import GeneratorFrame from './GeneratorFrame.vue'
import { TYPING_DEBOUNCE_MS, useOrders } from './orders'
import OrderWarning from './OrderWarning.vue'
import RoleField from './RoleField.vue'

const SIZED_BY = choicesFrom({ sm: 'By hull', budget: 'By budget' })

const orders = useOrders()
const form = orders.ship

const order = refDebounced(
  computed((): ShipOrder => {
    const { role, by, sm, budget, needs, seed } = form
    return { role, needs, seed, navy: orders.navy, ...orders.level, ...(by === 'sm' ? { sm } : { budget }) }
  }),
  TYPING_DEBOUNCE_MS,
)
const offer = computed(() => orderShips(order.value, orders.rules))
const shortfalls = computed(() => (offer.value.ok ? offer.value.value.shortfalls : []))

/** A hull that would be odd for the new role gives way to its usual one. */
function chooseRole(role: RoleId): void {
  const { least, usual, most } = roleOf(role).sizes
  form.role = role
  if (form.sm < least || form.sm > most) form.sm = usual
}
</script>

<template>
  <GeneratorFrame v-model:seed="form.seed" title="Generate ships" list="designs" again="Other designs">
    <template #form>
      <PanelSection title="The ship">
        <RoleField label="Role" :model-value="form.role" @update:model-value="chooseRole" />
        <p class="hint">{{ roleOf(form.role).summary }}</p>
        <NavyField />
        <LevelFields />
      </PanelSection>
      <PanelSection title="Size">
        <SegmentedControl v-model="form.by" label="Sized" :choices="SIZED_BY" />
        <FormField
          v-if="form.by === 'sm'"
          label="Hull size"
          :aside="formatTons(atSm(orders.rules.hulls, form.sm).massTons)"
        >
          <StepperField v-model="form.sm" label="Hull size" prefix="SM+" v-bind="SM_RANGE" />
        </FormField>
        <BudgetField v-else v-model="form.budget" />
      </PanelSection>
      <NeedFields v-model="form.needs" :unmet="shortfalls.map(({ need }) => need)" />
    </template>
    <template v-if="offer.ok">
      <OrderWarning
        v-if="shortfalls.length > 0"
        :messages="[...shortfalls.map(({ message }) => message), 'Below is the nearest that can be built.']"
      />
      <ul class="offer plain-list" aria-label="Designs on offer">
        <GeneratedShip v-for="(ship, index) in offer.value.ships" :key="index" :ship="ship" />
      </ul>
    </template>
    <EmptyState
      v-else
      role="alert"
      :icon="SearchX"
      title="No ship can be built to that"
      :text="offer.message"
    />
  </GeneratorFrame>
</template>

<style scoped>
.offer {
  display: grid;
  flex: 1 0 auto;
  grid-template: repeat(2, 1fr) / repeat(2, minmax(0, 1fr));
  gap: 12px;
  padding: 14px 16px;
}
</style>
