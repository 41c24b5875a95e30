<script setup lang="ts">
import { choicesFrom } from '@renderer/components/choice'
import SegmentedControl from '@renderer/components/SegmentedControl.vue'

const MODES = choicesFrom<string>({ '/fleets/order': 'To a budget', '/fleets/opposition': 'Against a fleet' })
</script>

<template>
  <SegmentedControl
    label="Kind of order"
    :choices="MODES"
    :model-value="$route.path"
    @update:model-value="$router.replace($event)"
  />
</template>
