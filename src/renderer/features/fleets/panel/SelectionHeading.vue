<script setup lang="ts">
import AppButton from '@renderer/components/AppButton.vue'
import { titleOf } from '@shared/design/design'
import { counted, formatSm, formatTl } from '@shared/words'
import { computed } from 'vue'
import { useFleetEditor } from '../editor'
import { useShipActions } from '../ship-actions'

const editor = useFleetEditor()
const actionsFor = useShipActions()

const actions = computed(() => actionsFor(editor.selection))
const about = computed(() => {
  const names = new Set(editor.selection.map(({ assessment }) => titleOf(assessment.design)))
  const design = editor.single?.assessment.design
  return [...names, ...(design ? [formatSm(design.sm), formatTl(design)] : [])].join(' · ')
})
</script>

<template>
  <section class="heading stack" aria-label="Selection">
    <div class="row title">
      <div class="grow">
        <h2 class="clipped">
          {{ editor.single ? titleOf(editor.single.ship) : counted(editor.selection.length, 'ship') }}
        </h2>
        <p class="label clipped">{{ about }}</p>
      </div>
      <AppButton
        v-for="{ label, icon, run } in [actions.print, actions.remove]"
        :key="label"
        look="quiet"
        :icon="icon"
        :label="label"
        @click="run()"
      />
    </div>
    <div class="row services">
      <AppButton
        v-for="{ label, icon, disabled, run } in [actions.repair, actions.refuel, actions.rearm]"
        :key="label"
        small
        :icon="icon"
        :disabled="disabled"
        @click="run()"
        >{{ label }}</AppButton
      >
    </div>
  </section>
</template>

<style scoped>
.heading {
  gap: 8px;
  padding: 10px 16px 12px;
  border-bottom: 1px solid var(--line);
}

.title {
  gap: 0;
}

h2 {
  font-size: 16px;
}

.services button {
  flex: 1;
}
</style>
