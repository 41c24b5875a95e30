<script setup lang="ts">
import CheckField from '@renderer/components/CheckField.vue'
import type { Combatant } from '@shared/battle/battle'
import { canHarmCrew } from '@shared/battle/crew-harm'
import { computed } from 'vue'
import { useEncounterEditor } from './editor'

/** It shows only where the thrust of one of these ships can harm its crew. */
const props = defineProps<{ ships: readonly Combatant[]; label: string }>()

const editor = useEncounterEditor()
const atRisk = computed(() => props.ships.filter((ship) => editor.scene && canHarmCrew(editor.scene, ship)))
const ids = computed(() => atRisk.value.map(({ id }) => id))
</script>

<template>
  <CheckField
    v-if="atRisk.length > 0"
    :label
    :title="`Getting protected against thrust takes ${editor.rules.flight.protectionMinutes} minutes.`"
    :model-value="atRisk.every(({ unprotectedSeconds }) => unprotectedSeconds)"
    @update:model-value="editor.plan(ids, { unprotected: $event })"
  />
</template>
