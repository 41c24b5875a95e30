<script setup lang="ts">
import SelectField from '@renderer/components/SelectField.vue'
import { unitOf } from '@shared/battle/scene'
import { computed } from 'vue'
import { useTable } from '../table'
import { unitChoices } from '../wording'

const { timeline, attention } = useTable()

const leader = computed(() => attention.target && unitOf(timeline.scene, attention.target)[0])
</script>

<template>
  <SelectField
    label="Target"
    :choices="unitChoices(timeline.scene, attention.enemies)"
    :model-value="leader?.id"
    @update:model-value="attention.aimAt"
  />
</template>
