<script setup lang="ts">
import { Swords } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import { offerActions } from '@renderer/stores/actions'
import { sampleFightOf } from '@shared/formats/campaign-stock'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { useDraft } from './draft'

const draft = useDraft()
const router = useRouter()
const fight = computed(() => sampleFightOf(draft.applied))
const start = (): Promise<unknown> => router.push('/encounters/new?ready=sample')

offerActions(() => [{ label: 'Try the sample fight', icon: Swords, run: start }])
</script>

<template>
  <section class="panel row" aria-label="Sample fight">
    <p class="grow">
      <b>{{ fight.name }}.</b> {{ fight.note }}
    </p>
    <AppButton :icon="Swords" @click="start">Try the sample fight</AppButton>
  </section>
</template>

<style scoped>
section {
  flex: none;
  gap: 12px;
  padding: 10px 14px;
}
</style>
