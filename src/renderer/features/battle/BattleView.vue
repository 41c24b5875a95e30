<script setup lang="ts">
import StoredRecord from '@renderer/components/StoredRecord.vue'
import { useBattles } from '@renderer/stores/battles'
import BattleOpener from './BattleOpener.vue'

defineProps<{ id: string }>()

const { collection } = useBattles()
</script>

<template>
  <StoredRecord :id="id" v-slot="{ record }" :collection="collection" noun="battle" list="/battle">
    <BattleOpener :key="id" :stored="record" />
  </StoredRecord>
</template>
