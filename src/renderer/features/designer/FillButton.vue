<script setup lang="ts">
import { Sparkles } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import { offerActions } from '@renderer/stores/actions'
import { FILL_LABEL, useFilling } from './filling'

const { hasRoom, fill, listeners } = useFilling()

offerActions(() => [
  { label: FILL_LABEL, icon: Sparkles, keys: ['Alt+G'], disabled: !hasRoom.value, run: fill },
])
</script>

<template>
  <AppButton v-if="hasRoom" small :icon="Sparkles" v-on="listeners">{{ FILL_LABEL }}</AppButton>
</template>
