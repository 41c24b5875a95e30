<script setup lang="ts">
import SelectField from '@renderer/components/SelectField.vue'
import { unitOf } from '@shared/battle/scene'
import { computed } from 'vue'
import { useBattleContext } from '../battle-context'
import { unitChoices } from '../wording'

const { timeline, selection } = useBattleContext()

const leader = computed(() => selection.target && unitOf(timeline.scene, selection.target)[0])
</script>

<template>
  <SelectField
    label="Target"
    :choices="unitChoices(timeline.scene, selection.enemies)"
    :model-value="leader?.id"
    @update:model-value="selection.aimAt"
  />
</template>
