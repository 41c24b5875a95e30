<script setup lang="ts">
import { Atom, BedDouble, Crosshair, Flame, Hexagon, NotebookPen, Shield } from '@lucide/vue'
import TabbedPanel from '@renderer/components/TabbedPanel.vue'
import { offerActions } from '@renderer/stores/actions'
import { ref } from 'vue'
import { useDesigner } from './designer'
import EffectPreview from './EffectPreview.vue'
import ArmourForm from './forms/ArmourForm.vue'
import CrewForm from './forms/CrewForm.vue'
import DetailsForm from './forms/DetailsForm.vue'
import DrivesForm from './forms/DrivesForm.vue'
import HullForm from './forms/HullForm.vue'
import PowerForm from './forms/PowerForm.vue'
import WeaponsForm from './forms/WeaponsForm.vue'
import SlotInspector from './slot/SlotInspector.vue'

const FORMS = {
  Hull: { keys: 'Alt+H', icon: Hexagon, view: HullForm },
  Armour: { keys: 'Alt+A', icon: Shield, view: ArmourForm },
  Weapons: { keys: 'Alt+W', icon: Crosshair, view: WeaponsForm },
  Drives: { keys: 'Alt+R', icon: Flame, view: DrivesForm },
  Power: { keys: 'Alt+P', icon: Atom, view: PowerForm },
  Crew: { keys: 'Alt+C', icon: BedDouble, view: CrewForm },
  Notes: { keys: 'Alt+O', icon: NotebookPen, view: DetailsForm },
} as const

type FormName = keyof typeof FORMS

const designer = useDesigner()
const form = ref<FormName>(designer.ship.drives.length > 0 ? 'Hull' : 'Drives')

function open(name: FormName): void {
  designer.selected = null
  designer.hide()
  form.value = name
  document.getElementById(`tab-${name}`)?.focus()
}

offerActions(() => [
  ...(Object.keys(FORMS) as FormName[]).map((name) => ({
    label: `Open the ${name.toLowerCase()} form`,
    icon: FORMS[name].icon,
    keys: [FORMS[name].keys],
    run: () => open(name),
  })),
  {
    label: 'Leave the slot',
    keys: ['Escape'],
    run: () => (designer.waiting ? designer.stopWaiting() : open(form.value)),
  },
])
</script>

<template>
  <!-- Delete and Backspace on one of a system's settings are not meant for the whole system. -->
  <TabbedPanel
    label="Construction"
    :tabs="FORMS"
    :current="designer.selected ? null : form"
    @keydown.delete.exact.stop
    @choose="open"
  >
    <SlotInspector v-if="designer.selected" :key="designer.selected" :slot-id="designer.selected" />
    <component :is="FORMS[form].view" v-else />
    <template #foot><EffectPreview /></template>
  </TabbedPanel>
</template>
