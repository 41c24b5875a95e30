<script setup lang="ts">
import ShelvedRecord from '@renderer/components/ShelvedRecord.vue'
import { useDesigns } from '@renderer/stores/designs'
import DesignerScreen from './DesignerScreen.vue'

defineProps<{ id: string }>()

const { shelf } = useDesigns()
</script>

<template>
  <ShelvedRecord :id="id" v-slot="{ record }" :shelf="shelf" noun="design" list="/designs">
    <DesignerScreen :key="id" :record="record" />
  </ShelvedRecord>
</template>
