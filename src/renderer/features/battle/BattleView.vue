<script setup lang="ts">
import { Swords } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import EmptyState from '@renderer/components/EmptyState.vue'
import PageHeader from '@renderer/components/PageHeader.vue'
import { useBattles } from '@renderer/stores/battles'
import { startBattle } from '@shared/battle/start'
import { rulesOf } from '@shared/rules/campaign-rules'
import { computed, shallowRef, watch } from 'vue'
import BattleScreen from './BattleScreen.vue'

const props = defineProps<{ id: string }>()

const { collection } = useBattles()
const record = computed(() => collection.records.get(props.id))
const setup = computed(() => record.value?.value.setup)
const campaign = computed(() => record.value?.value.campaign)
const rules = computed(() => campaign.value && rulesOf(campaign.value))
const start = computed(() => setup.value && rules.value && startBattle(setup.value, rules.value))
const loadedId = shallowRef('')

const trouble = computed(() => {
  if (!record.value)
    return { title: 'There is no such battle', text: 'It has been erased, or belongs to another store.' }
  if (start.value?.ok === false)
    return { title: 'This battle cannot be started', text: `${start.value.message} It is kept as it is.` }
  return { title: 'This battle is in the bin', text: 'Restore it to go on with it.' }
})

watch(
  () => props.id,
  async (id) => {
    await collection.load([id])
    loadedId.value = id
  },
  { immediate: true },
)
</script>

<template>
  <BattleScreen
    v-if="record && !record.binnedAt && rules && start?.ok"
    :key="id"
    :stored="record"
    :start="start.value"
    :rules
  />
  <template v-else-if="loadedId === id">
    <PageHeader title="Battles" />
    <EmptyState :icon="Swords" v-bind="trouble">
      <AppButton v-if="record?.binnedAt" look="primary" @click="collection.setBinned([id], false)"
        >Restore</AppButton
      >
      <AppButton @click="$router.push('/battle')">Go to the battles</AppButton>
    </EmptyState>
  </template>
</template>
