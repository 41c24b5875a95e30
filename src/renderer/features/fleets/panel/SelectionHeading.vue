<script setup lang="ts">
import { Maximize2 } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import { shipPagePath } from '@renderer/subject'
import { titleOf } from '@shared/design/design'
import { counted } from '@shared/words'
import { computed } from 'vue'
import { describeShip } from '../current-figures'
import { useFleetEditor } from '../editor'
import { useShipActions } from '../ship-actions'
import ServiceRow from './ServiceRow.vue'

const editor = useFleetEditor()
const actionsFor = useShipActions()

const actions = computed(() => actionsFor(editor.selection))
const about = computed(() => {
  const names = new Set(editor.selection.map(({ assessment }) => titleOf(assessment.design)))
  return editor.single ? describeShip(editor.single) : [...names].join(' · ')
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
        v-if="editor.single"
        look="quiet"
        :icon="Maximize2"
        label="Open her page"
        @click="$router.push(shipPagePath(editor.record.id, editor.single.ship.id))"
      />
      <AppButton
        v-for="{ label, icon, run } in [actions.print, actions.remove]"
        :key="label"
        look="quiet"
        :icon="icon"
        :label="label"
        @click="run()"
      />
    </div>
    <ServiceRow :actions="actions" />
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
</style>
