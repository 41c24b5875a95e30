<script setup lang="ts">
import AppButton from '@renderer/components/AppButton.vue'
import AppDialog from '@renderer/components/AppDialog.vue'
import { formatDice } from '@shared/dice'
import { impossibleRoll } from '@shared/dice-source'
import { parseNumber } from '@shared/quantities'
import { capitalised } from '@shared/words'
import { computed, shallowRef, watch } from 'vue'
import type { Asking } from './commands'
import { useBattleContext } from './battle-context'

const props = defineProps<{ asking: Asking }>()

const { commands } = useBattleContext()
const text = shallowRef('')

const leadIn = computed(() => {
  const { label, needs } = props.asking.wanted
  return `${capitalised(label)}:${needs ? ` ${needs} —` : ''}`
})

function enter(): void {
  const total = text.value.trim() ? parseNumber(text.value, { whole: true }) : null
  if (total?.ok === false) commands.refusal = impossibleRoll(props.asking.wanted).message
  else commands.answer(total?.value ?? null)
}

function cancel(): void {
  commands.asking = null
  commands.refusal = ''
}

watch(
  () => props.asking,
  () => (text.value = ''),
)
</script>

<template>
  <AppDialog title="Real dice" :width="440" @close="cancel">
    <p v-for="({ heading, label, total }, place) in asking.rolls.slice(-4)" :key="place" class="hint">
      {{ heading }} · {{ capitalised(label) }}: {{ total }}
    </p>
    <form class="row" @submit.prevent="enter">
      <label class="grow" for="dice-total" aria-live="polite">
        <b class="subject">{{ asking.wanted.heading }}</b>
        {{ leadIn }} roll
        <b>{{ formatDice(asking.wanted.count, asking.wanted.sides) }}</b>
      </label>
      <input
        id="dice-total"
        v-model="text"
        class="control"
        size="6"
        inputmode="numeric"
        autocomplete="off"
        placeholder="Total"
        autofocus
      />
    </form>
    <p v-if="commands.refusal" class="error" role="alert">{{ commands.refusal }}</p>
    <p class="hint">
      Leave it empty to have the app make this roll. Nothing happens until the last roll is in.
    </p>
    <template #actions>
      <AppButton @click="commands.answer('rest')">Let the app roll the rest</AppButton>
      <AppButton look="primary" @click="enter">Enter</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.subject {
  display: block;
  overflow-wrap: anywhere;
}
</style>
