<script setup lang="ts">
import { Atom, Fuel, HeartCrack, Package, Rocket, Users } from '@lucide/vue'
import TabbedPanel from '@renderer/components/TabbedPanel.vue'
import { offerActions } from '@renderer/stores/actions'
import type { Vessel } from '@shared/fleet/assessed-ships'
import { computed, ref, type Component } from 'vue'
import DamageForm from '../panel/DamageForm.vue'
import PowerOrder from '../panel/PowerOrder.vue'
import ServiceRow from '../panel/ServiceRow.vue'
import StoresForm from '../panel/StoresForm.vue'
import { useShipActions } from '../ship-actions'
import ManifestForm from './ManifestForm.vue'
import PeopleForm from './PeopleForm.vue'
import type { ShipTab } from './ship-warnings'
import ShipParticulars from './ShipParticulars.vue'

const FORMS: Readonly<Record<ShipTab, { label: string; icon: Component; view: Component }>> = {
  People: { label: 'Edit her people', icon: Users, view: PeopleForm },
  Damage: { label: 'Edit damage', icon: HeartCrack, view: DamageForm },
  Stores: { label: 'Edit fuel and ammunition', icon: Fuel, view: StoresForm },
  Power: { label: 'Edit the power order', icon: Atom, view: PowerOrder },
  Cargo: { label: 'Edit the manifest', icon: Package, view: ManifestForm },
  Ship: { label: 'Edit her particulars', icon: Rocket, view: ShipParticulars },
}

const props = defineProps<{ vessel: Vessel }>()

const actionsFor = useShipActions()
const actions = computed(() => actionsFor([props.vessel]))
const tab = ref<ShipTab>('People')

function open(chosen: ShipTab): void {
  tab.value = chosen
  document.getElementById(`tab-${chosen}`)?.focus()
}

offerActions(() => [
  ...[actions.value.repair, actions.value.refuel, actions.value.rearm],
  ...(Object.keys(FORMS) as ShipTab[]).map((name) => {
    const { label, icon } = FORMS[name]
    return { label, icon, run: () => open(name) }
  }),
])
defineExpose({ open })
</script>

<template>
  <TabbedPanel label="The ship" :tabs="FORMS" :current="tab" @choose="tab = $event">
    <component :is="FORMS[tab].view" :vessel="vessel" />
    <template #foot>
      <section class="yard" aria-label="Services"><ServiceRow :actions="actions" /></section>
    </template>
  </TabbedPanel>
</template>

<style scoped>
.yard {
  padding: 12px 16px;
  border-top: 1px solid var(--line);
}
</style>
