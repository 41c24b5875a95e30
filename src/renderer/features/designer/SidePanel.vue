<script setup lang="ts">
import { Atom, BedDouble, Crosshair, Flame, Hexagon, NotebookPen, Shield } from '@lucide/vue'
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
  document.getElementById(`form-${name}`)?.focus()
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
  <aside aria-label="Construction">
    <div class="tabs" role="group" aria-label="Forms">
      <button
        v-for="({ icon }, name) in FORMS"
        :id="`form-${name}`"
        :key="name"
        type="button"
        :aria-pressed="!designer.selected && form === name"
        @click="open(name)"
      >
        <component :is="icon" :size="16" aria-hidden="true" />
        {{ name }}
      </button>
    </div>
    <div :key="designer.selected ?? form" class="content">
      <SlotInspector v-if="designer.selected" :slot-id="designer.selected" />
      <component :is="FORMS[form].view" v-else />
    </div>
    <EffectPreview />
  </aside>
</template>

<style scoped>
aside {
  display: flex;
  flex-direction: column;
  min-height: 0;
  border-left: 1px solid var(--line);
  background: var(--panel);
}

.tabs {
  display: flex;
  padding: 0 4px;
  border-bottom: 1px solid var(--line);
}

.tabs button {
  display: grid;
  flex: auto;
  justify-items: center;
  gap: 2px;
  padding: 8px 0 6px;
  outline-offset: -2px;
  color: var(--text-soft);
  font-size: 11px;
}

.tabs button:hover {
  color: var(--text);
}

.tabs button[aria-pressed='true'] {
  box-shadow: inset 0 -2px var(--accent);
  color: var(--accent);
}

.content {
  position: relative;
  display: flex;
  flex: 1;
  flex-direction: column;
  overflow-y: auto;
}
</style>
