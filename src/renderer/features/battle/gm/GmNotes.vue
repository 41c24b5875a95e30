<script setup lang="ts">
import PanelSection from '@renderer/components/PanelSection.vue'
import { useBattleContext } from '../battle-context'

const { record } = useBattleContext()
</script>

<template>
  <PanelSection v-if="record.briefing || record.gmNotes" title="The encounter">
    <template v-for="(text, label) in { Briefing: record.briefing, 'GM notes': record.gmNotes }" :key="label">
      <details v-if="text">
        <summary class="label">{{ label }}</summary>
        <p>{{ text }}</p>
      </details>
    </template>
  </PanelSection>
</template>

<style scoped>
p {
  margin-top: 4px;
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}
</style>
