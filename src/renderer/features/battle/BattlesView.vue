<script setup lang="ts">
import { History, Plus, Swords, Trash2 } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import EmptyState from '@renderer/components/EmptyState.vue'
import { useBattles } from '@renderer/stores/battles'
import { counted } from '@shared/words'
import { useRouter } from 'vue-router'
import FightList from './FightList.vue'
import { describeMovement } from './wording'

const { collection } = useBattles()
const router = useRouter()
const setUp = (): Promise<unknown> => router.push('/encounters/new?ready=latest')
const trySample = (): Promise<unknown> => router.push('/encounters/new?ready=sample')
</script>

<template>
  <FightList
    :collection
    noun="battle"
    path="/battle"
    :buttons="[
      { label: 'Try the sample fight', word: 'Sample fight', icon: Swords, run: trySample },
      { label: 'New battle', icon: Plus, keys: ['N'], run: setUp },
    ]"
    :card-of="
      ({ id, value: { setup, orders } }) => ({
        setup,
        note: `${describeMovement(setup)} · ${counted(orders.length, 'order')}`,
        actions: [
          { label: 'Watch from the start', icon: History, run: () => router.push(`/battle/${id}?replay`) },
          { label: 'Delete this battle', icon: Trash2, run: () => collection.setBinned([id], true) },
        ],
      })
    "
  >
    <EmptyState
      :icon="Swords"
      title="No battles yet"
      text="Put fleets on a map, or track the miniatures on your table. The app keeps the movement, arcs, dice and damage."
    >
      <AppButton look="primary" @click="setUp">Set up a battle</AppButton>
      <AppButton @click="trySample">Try the sample fight</AppButton>
    </EmptyState>
  </FightList>
</template>
