<script setup lang="ts">
import type { Vessel } from '@shared/fleet/assessed-ships'
import { computed } from 'vue'
import LevelMeter from './LevelMeter.vue'

const props = defineProps<{ vessel: Vessel }>()

const share = computed(() => props.vessel.currentStats.hp / props.vessel.assessment.hp.value)
</script>

<template>
  <LevelMeter :share="share" :colour="share > 2 / 3 ? 'good' : share > 1 / 3 ? 'warning' : 'error'" />
</template>
