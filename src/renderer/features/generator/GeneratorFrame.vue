<script setup lang="ts">
import { ArrowLeft, Dices } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import PageHeader from '@renderer/components/PageHeader.vue'
import StepperField from '@renderer/components/StepperField.vue'
import { randomSeed } from '@renderer/random-seed'
import { offerActions } from '@renderer/stores/actions'
import { MAX_SEED } from '@shared/generator/choosing'
import { useOrders } from './orders'

/** An order form beside what answers it. `list` is the screen that it belongs to, and `again` asks for another answer. */
const props = defineProps<{ title: string; list: 'designs' | 'fleets'; again: string }>()
const seed = defineModel<number>('seed', { required: true })

const orders = useOrders()

function reroll(): void {
  seed.value = randomSeed()
}

offerActions(() => [{ label: props.again, icon: Dices, keys: ['Alt+G'], run: reroll }])
</script>

<template>
  <PageHeader>
    <AppButton
      look="quiet"
      :icon="ArrowLeft"
      :label="`Back to the ${list}`"
      data-safe
      @click="$router.push(`/${list}`)"
    />
    <h1>{{ title }}</h1>
    <span class="badge clipped" title="The rules that it is built to">{{ orders.rules.campaign.name }}</span>
    <template #actions>
      <span class="label" aria-hidden="true">Seed</span>
      <StepperField v-model="seed" class="seed" label="Seed" :most="MAX_SEED" />
      <AppButton :icon="Dices" @click="reroll">{{ again }}</AppButton>
    </template>
  </PageHeader>
  <div class="frame">
    <aside aria-label="Order"><slot name="form" /></aside>
    <div class="answer"><slot /></div>
  </div>
</template>

<style scoped>
.frame {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / clamp(272px, 21vw, 320px) minmax(0, 1fr);
  min-height: 0;
}

aside,
.answer {
  display: flex;
  flex-direction: column;
  overflow-y: auto;
}

aside {
  border-right: 1px solid var(--line);
  background: var(--panel);
}

.seed {
  width: 136px;
}
</style>
