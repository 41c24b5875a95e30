<script setup lang="ts">
import { Atom, Flag, Fuel, HeartCrack, MousePointerClick, PencilRuler, Plus, Rocket } from '@lucide/vue'
import EmptyState from '@renderer/components/EmptyState.vue'
import TabbedPanel from '@renderer/components/TabbedPanel.vue'
import { offerActions } from '@renderer/stores/actions'
import { computed, nextTick, type Component } from 'vue'
import { useFleetEditor, type Tab } from '../editor'
import AddShips from './AddShips.vue'
import ClassList from './ClassList.vue'
import DamageForm from './DamageForm.vue'
import FleetForm from './FleetForm.vue'
import PowerOrder from './PowerOrder.vue'
import SelectionHeading from './SelectionHeading.vue'
import ShipForm from './ShipForm.vue'
import StoresForm from './StoresForm.vue'

interface Form {
  readonly label: string
  readonly keys: string
  readonly icon: Component
  readonly view: Component
  /** How many ships must be selected. A form for one is given it as `vessel`. */
  readonly needs?: 'some' | 'one'
}

const FORMS: Readonly<Record<Tab, Form>> = {
  Fleet: { label: 'Edit the fleet’s details', keys: 'Alt+L', icon: Flag, view: FleetForm },
  Add: { label: 'Add ships', keys: 'Alt+A', icon: Plus, view: AddShips },
  Classes: { label: 'Show the classes', keys: 'Alt+C', icon: PencilRuler, view: ClassList },
  Ship: { label: 'Edit the selected ships', keys: 'Alt+S', icon: Rocket, view: ShipForm, needs: 'some' },
  Damage: { label: 'Edit damage', keys: 'Alt+M', icon: HeartCrack, view: DamageForm, needs: 'one' },
  Stores: { label: 'Edit fuel and ammunition', keys: 'Alt+O', icon: Fuel, view: StoresForm, needs: 'one' },
  Power: { label: 'Edit the power order', keys: 'Alt+P', icon: Atom, view: PowerOrder, needs: 'one' },
}

const editor = useFleetEditor()
const form = computed(() => FORMS[editor.tab])

async function open(tab: Tab): Promise<void> {
  editor.tab = tab
  await nextTick()
  const field = document.querySelector<HTMLElement>('aside [data-first] input, aside input[data-first]')
  ;(field ?? document.getElementById(`tab-${tab}`))?.focus()
}

offerActions(() =>
  (Object.keys(FORMS) as Tab[]).map((tab) => {
    const { label, icon, keys } = FORMS[tab]
    return { label, icon, keys: [keys], run: () => open(tab) }
  }),
)
defineExpose({ open })
</script>

<template>
  <TabbedPanel label="Fleet and ships" :tabs="FORMS" :current="editor.tab" @choose="editor.tab = $event">
    <template #head><SelectionHeading v-if="form.needs && editor.selection.length > 0" /></template>
    <component :is="form.view" v-if="form.needs === 'one' && editor.single" :vessel="editor.single" />
    <component
      :is="form.view"
      v-else-if="!form.needs || (form.needs === 'some' && editor.selection.length > 0)"
    />
    <EmptyState
      v-else
      :icon="MousePointerClick"
      :title="form.needs === 'one' ? 'Select one ship' : 'Select some ships'"
      text="Each ship has its own crew, damage, stores and power. Shift selects a range of the roster, and the tick boxes select ships one by one."
    />
  </TabbedPanel>
</template>
