<script setup lang="ts">
import StoredRecord from '@renderer/components/StoredRecord.vue'
import { useDesigns } from '@renderer/stores/designs'
import DesignerScreen from './DesignerScreen.vue'

defineProps<{ id: string }>()

const { collection } = useDesigns()
</script>

<template>
  <StoredRecord :id="id" v-slot="{ record }" :collection="collection" noun="design" list="/designs">
    <DesignerScreen :key="id" :record="record" />
  </StoredRecord>
</template>
