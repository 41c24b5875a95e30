<script setup lang="ts">
import { Swords } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import EmptyState from '@renderer/components/EmptyState.vue'
import PageHeader from '@renderer/components/PageHeader.vue'
import { replayStored } from '@renderer/stores/battles'
import type { BattleRecord } from '@shared/battle/record'
import type { BattleHistory } from '@shared/battle/replay'
import type { Result } from '@shared/result'
import type { Stored } from '@shared/stored'
import { onBeforeMount, shallowRef } from 'vue'
import BattleScreen from './BattleScreen.vue'

/** Replays a stored battle and gives it to its screen, or says why it cannot. */
const props = defineProps<{ stored: Stored<BattleRecord> }>()

const history = shallowRef<Result<BattleHistory>>()

onBeforeMount(async () => (history.value = await replayStored(props.stored.value)))
</script>

<template>
  <BattleScreen v-if="history?.ok" :stored :history="history.value" />
  <template v-else-if="history">
    <PageHeader title="Battles" />
    <EmptyState
      :icon="Swords"
      title="This battle cannot be started"
      :text="`${history.message} It is kept as it is.`"
    >
      <AppButton @click="$router.push('/battle')">Go to the battles</AppButton>
    </EmptyState>
  </template>
</template>
