<script setup lang="ts">
import { Atom, BedDouble, Crosshair, Flame, Hexagon, NotebookPen, ScrollText, Shield } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import PanelSection from '@renderer/components/PanelSection.vue'
import TabbedPanel from '@renderer/components/TabbedPanel.vue'
import { offerActions } from '@renderer/stores/actions'
import { isStatBlockShip } from '@shared/design/stat-block-ship'
import { nextTick, ref, type Component } from 'vue'
import { useDesigner } from './designer'
import EffectPreview from './EffectPreview.vue'
import ArmourForm from './forms/ArmourForm.vue'
import CrewForm from './forms/CrewForm.vue'
import DetailsForm from './forms/DetailsForm.vue'
import DrivesForm from './forms/DrivesForm.vue'
import HullForm from './forms/HullForm.vue'
import PowerForm from './forms/PowerForm.vue'
import WeaponsForm from './forms/WeaponsForm.vue'
import HandlingForm from './printed/HandlingForm.vue'
import PrintedForm from './printed/PrintedForm.vue'
import { SIZES } from './slot-sizes'
import SlotInspector from './slot/SlotInspector.vue'

type Forms = Readonly<Record<string, { keys: string; icon: Component; view: Component }>>

const NOTES = { keys: 'Alt+O', icon: NotebookPen, view: DetailsForm }
const STAT_BLOCK_FORMS: Forms = {
  'More figures': { keys: 'Alt+I', icon: ScrollText, view: HandlingForm },
  Notes: NOTES,
}
const CONSTRUCTION_FORMS: Forms = {
  Hull: { keys: 'Alt+H', icon: Hexagon, view: HullForm },
  Armour: { keys: 'Alt+A', icon: Shield, view: ArmourForm },
  Weapons: { keys: 'Alt+W', icon: Crosshair, view: WeaponsForm },
  Drives: { keys: 'Alt+R', icon: Flame, view: DrivesForm },
  Power: { keys: 'Alt+P', icon: Atom, view: PowerForm },
  Crew: { keys: 'Alt+C', icon: BedDouble, view: CrewForm },
  Notes: NOTES,
}
/** Few built ships need it, so it has no tab: the Hull form leads to it. */
const PRINTED = 'Printed figures'

const designer = useDesigner()
// The screen makes a new panel when a design gains its first system or loses its last.
const isStatBlock = isStatBlockShip(designer.ship.design)
const tabs = isStatBlock ? STAT_BLOCK_FORMS : CONSTRUCTION_FORMS
const forms: Forms = isStatBlock
  ? tabs
  : { ...tabs, [PRINTED]: { keys: 'Alt+I', icon: ScrollText, view: PrintedForm } }
const form = ref(firstForm())
if (isStatBlock) designer.selected = null

function firstForm(): string {
  const { design, drives } = designer.ship
  if (isStatBlock) return 'More figures'
  if (design.printed) return PRINTED
  return drives.length > 0 ? 'Hull' : 'Drives'
}

async function open(name: string): Promise<void> {
  designer.selected = null
  designer.hide()
  form.value = name
  const tab = document.getElementById(`tab-${name}`)
  if (!tab) await nextTick()
  ;(tab ?? document.querySelector<HTMLElement>('.side-column input'))?.focus()
}

/** Delete, or a digit, on one of a system's settings is not meant for the whole system. */
function keepFromSlot(event: KeyboardEvent): void {
  const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey
  const slotKeys = ['Delete', 'Backspace', ...SIZES.map(({ keys }) => keys)]
  if (isPlain && slotKeys.includes(event.key)) event.stopPropagation()
}

offerActions(() => [
  ...Object.entries(forms).map(([name, { icon, keys }]) => ({
    label: `Open the ${name.toLowerCase()} form`,
    icon,
    keys: [keys],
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
  <TabbedPanel
    label="Construction"
    :tabs="tabs"
    :current="designer.selected ? null : form"
    @keydown="keepFromSlot"
    @choose="open"
  >
    <SlotInspector v-if="designer.selected" :key="designer.selected" :slot-id="designer.selected" />
    <template v-else>
      <component :is="forms[form]?.view" />
      <PanelSection v-if="form === 'Hull'" title="Printed figures" aside="from a book or another game">
        <div>
          <AppButton small :icon="ScrollText" @click="open(PRINTED)">Type in the figures</AppButton>
        </div>
      </PanelSection>
    </template>
    <template #foot><EffectPreview v-if="!isStatBlock" /></template>
  </TabbedPanel>
</template>
