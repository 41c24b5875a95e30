<script setup lang="ts">
import { ArrowUpDown, ChevronDown } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import PanelSection from '@renderer/components/PanelSection.vue'
import SubjectChooser from '@renderer/components/SubjectChooser.vue'
import { useSubjects } from '@renderer/stores/subjects'
import { formatExact } from '@shared/words'
import { computed } from 'vue'
import { useGunnery } from './gunnery'

const gunnery = useGunnery()
const subjects = useSubjects()

const roles = computed(() => {
  const { attacker, target } = gunnery
  return [
    { role: 'Attacker', ship: attacker, choose: (key: string) => gunnery.choose(key, target.key) },
    { role: 'Target', ship: target, choose: (key: string) => gunnery.choose(attacker.key, key) },
  ]
})
</script>

<template>
  <PanelSection title="Ships">
    <template #actions>
      <AppButton
        class="swap"
        look="quiet"
        small
        :icon="ArrowUpDown"
        @click="gunnery.choose(gunnery.target.key, gunnery.attacker.key)"
        >Swap</AppButton
      >
    </template>
    <SubjectChooser
      v-for="{ role, ship, choose } in roles"
      :key="role"
      class="ship"
      :label="`Choose the ${role.toLowerCase()}`"
      :candidates="() => subjects.ships"
      @choose="choose"
    >
      <span class="role label">{{ role }}</span>
      <span class="names grow">
        <b class="clipped">{{ ship.name }}</b>
        <span class="hint clipped">
          {{ formatExact(ship.vessel.currentStats.hp) }} HP · {{ ship.note }}
        </span>
      </span>
      <ChevronDown :size="14" aria-hidden="true" />
    </SubjectChooser>
  </PanelSection>
</template>

<style scoped>
.swap {
  margin: -5px -6px -5px 0;
}

.ship > :deep(button) {
  height: 42px;
}

.role {
  flex: 0 0 48px;
}

.names {
  display: grid;
  line-height: 1.3;
}
</style>
